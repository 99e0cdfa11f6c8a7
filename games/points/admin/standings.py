"""Standings going out to a sheet and coming in from one, and the links by which members claim their accounts."""

from typing import Any

from django.contrib import messages
from django.core import signing
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import OuterRef, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from config.refusals import Refused
from games.club.admin.base import AdminForm, GamePage, log
from games.points.models import Entry, Standing, player_code
from games.points.selectors.imports import Change, Outcome, plan_import
from games.points.selectors.ladders import ladders
from games.points.selectors.members import Row, unclaimed
from games.points.services.imports import import_standings
from games.points.sheets.forms import SheetForm
from games.points.sheets.kinds import STANDINGS
from games.points.sheets.sheet import abridged
from games.points.sheets.writing import sheet_response
from games.texts import game_name


class ImportStandings(GamePage):
    """The preview carries the rows to the confirmation, signed, so no upload is kept on the server."""

    title = _("Standings")
    template_name = "points/admin/standings.html"

    def get_form(self, form_class: Any = None) -> SheetForm:
        return SheetForm(STANDINGS, **self.get_form_kwargs())

    def post(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            if "preview" in request.POST:
                return self.confirm(**signing.loads(request.POST["preview"], salt=request.path))
            return super().post(request, *args, **kwargs)
        except signing.BadSignature:
            problems = [gettext("This preview is no longer good. Choose the sheet again.")]
        except ValidationError as error:
            problems = abridged(error.messages)
        return self.render_to_response(self.get_context_data(form=SheetForm(STANDINGS), problems=problems))

    def form_valid(self, form: SheetForm) -> HttpResponse:
        return self.show_preview([Row(**row) for row in form.cleaned_data["file"]])

    def show_preview(self, rows: list[Row]) -> HttpResponse:
        changes = plan_import(self.game, rows)
        due = {change.row.row: change.premise for change in changes if change.is_due}
        optional = {change.row.row: change.premise for change in changes if change.is_optional}
        preview = {"cells": rows, "due": due, "optional": optional}
        self.template_name = "points/admin/standings_preview.html"
        context = self.get_context_data(
            form=None,
            # Rows that change nothing go last, so that one correction among hundreds of rows is seen.
            changes=sorted(changes, key=lambda change: (not change.is_due, not change.is_optional)),
            can_import=bool(due or optional),
            has_namesakes=any(change.outcome == Outcome.NAMESAKE for change in changes),
            preview=signing.dumps(preview, salt=self.request.path, compress=True),
            **_tally([change for change in changes if change.is_due], rows),
        )
        return self.render_to_response(context)

    def confirm(self, cells: list[list[Any]], due: dict[str, str], optional: dict[str, str]) -> HttpResponse:
        rows = [Row(*row) for row in cells]
        ticked = {number: optional[number] for number in self.request.POST.getlist("also") if number in optional}
        try:
            return self.save(rows, {int(number): premise for number, premise in (due | ticked).items()})
        except Refused as refusal:
            messages.error(self.request, refusal.detail)
            return self.show_preview(rows)

    @transaction.atomic
    def save(self, rows: list[Row], agreed: dict[int, str]) -> HttpResponse:
        tally = _tally(import_standings(self.game, rows, agreed, self.admin), rows)
        outcome = gettext(
            "Imported standings. New accounts: %(new)d. Totals changed: %(changed)d. Rows skipped: %(skipped)d."
        )
        log(self.admin, Standing(), outcome % tally, label=str(game_name(self.game)))
        messages.success(self.request, outcome % tally)
        return redirect("admin:claim_links") if tally["new"] else redirect("admin:standings", self.game)


def _tally(changes: list[Change], rows: list[Row]) -> dict[str, int]:
    new = sum(change.player is None for change in changes)
    return {"new": new, "changed": len(changes) - new, "skipped": len(rows) - len(changes)}


class ExportStandings(GamePage):
    http_method_names = ["get"]

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        ladder = ladders()[self.game]
        entries = Entry.objects.filter(player=OuterRef("player"), game=self.game).order_by("-id")
        standings = (
            Standing.objects.filter(game=self.game, season=None, in_ledger=True, player__deleted_at=None)
            .annotate(last_entry=Subquery(entries.values("id")[:1]))
            .select_related("player")
            .order_by("-points", "player")
        )
        rows = (
            (s.player.name, s.points, player_code(s.player), ladder.title_at(s.points), s.hands, s.last_entry)
            for s in standings.iterator()
        )
        headings = ["name", "points", "member", "grade", "hands", "ledger_entry"]
        return sheet_response(f"{self.game}-standings", kwargs["extension"], headings, rows)


class ClaimLinks(AdminForm):
    title = _("Links to claim accounts")
    template_name = "points/admin/claim_links.html"
    http_method_names = ["get"]

    def get(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if extension := kwargs.get("extension"):
            rows = ((member.name, member.number, member.claim_link) for member in unclaimed())
            return sheet_response("claim-links", extension, ["name", "member", "link"], rows)
        return self.render_to_response(self.get_context_data(form=None, members=unclaimed()))
