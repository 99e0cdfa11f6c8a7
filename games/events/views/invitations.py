from http import HTTPStatus

from django.contrib import messages
from django.core.exceptions import BadRequest
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods

from accounts.forms import NameForm
from accounts.views.repeats import safe_to_repeat
from accounts.views.visitors import name_form, player_for
from config.refusals import Refused
from games.events.event_view import EventInvitation
from games.events.formats import format_of
from games.events.models.events import Event
from games.events.selectors.membership import by_invite
from games.events.selectors.views import invitation_of
from games.events.services import entering
from games.events.services.changing import check_not_over
from games.events.services.progress import caught_up, hurry
from games.events.wording import title_of
from games.play.services.seating import RANDOMNESS
from games.texts.guides import GUIDES


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def invitation(request: HttpRequest, invite: str) -> HttpResponse:
    """A GET changes nothing, and leads whoever has a place to the event, so the link can stay pinned in a chat."""
    try:
        event = caught_up(by_invite(invite))
    except Http404:
        return render(request, "site/invitation_unknown.html", status=HTTPStatus.NOT_FOUND)
    terms, form = invitation_of(event), name_form(request)
    if _belongs(request, event, terms):
        return redirect(event)
    if request.method == "POST" and (form is None or form.is_valid()):
        return take_part(request, event, form)
    context = {
        "event": terms,
        "over": event.is_over,
        "title": _title(terms),
        "guide": GUIDES[event.game],
        "name_form": form,
    }
    return render(request, "events/invitation.html", context)


@safe_to_repeat
def take_part(request: HttpRequest, event: Event, form: NameForm | None) -> HttpResponse:
    """This is one transaction, so the dealing is left to a worker, or to the page that follows."""
    randomness = request.POST.get("randomness", "")
    if randomness and not RANDOMNESS.fullmatch(randomness):
        raise BadRequest("Randomness is 16 to 64 hexadecimal digits.")
    try:
        if form:  # Or a stranger would get an account and no place.
            check_not_over(event)
            format_of(event).check_room()
        entering.enter(event.id, player_for(request, form, event.invite), event.invite, randomness)
    except Refused as refusal:
        messages.error(request, refusal.detail)
        return redirect(request.path)
    hurry(event.id)
    return redirect("event_play" if event.format == Event.Format.DUPLICATE else "event", event.id)


def _belongs(request: HttpRequest, event: Event, terms: EventInvitation) -> bool:
    """Whether they are in the event, and the invitation has nothing more to give them."""
    if not request.user.is_authenticated:
        return False
    entrant = event.entrants.filter(player=request.user, removed=False).first()
    if entrant and format_of(event).has_place(entrant):
        return True
    return not terms.has_room and (entrant is not None or event.host_id == request.user.pk)


def _title(terms: EventInvitation) -> str:
    names = {"host": terms.host_name, "event": title_of(terms)}
    return _("%(host)s invites you: %(event)s") % names if terms.host_name else title_of(terms)
