"""Chat and notebooks. Neither changes a table's version."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.limits import MINUTE, Rate
from accounts.models import User
from config.refusals import Refused
from games.chat.models import Message, Notebook
from games.chat.selectors import OF_THE_CHAT, notebook_of, signed
from games.live import announce, chat_topic
from games.play.models.tables import Table
from games.play.selectors.views import view_of
from games.play.table_view import TableView

MESSAGES = Rate("chat", 20, MINUTE)
MESSAGES_KEPT = 200


def say(table_id: UUID, player: User, *, text: str = "", phrase: str = "") -> Message:
    table = view_of(table_id, player)
    if not table.chat_allowed:
        raise Refused("chat_off", _("The host has turned chat off at this table."), HTTPStatus.FORBIDDEN)
    if not table.chat_room or (table.seat is None and not table.joins_next_hand):
        raise Refused("not_seated", _("Only those who sit at this table can chat here."))
    MESSAGES.check(player.pk)
    with transaction.atomic():
        User.objects.lock(player)
        # Messages then commit in the order of their ids, so a reader who asks for those after one misses none.
        Table.objects.select_for_update(no_key=True).only("id").get(id=table.chat_room)
        message = Message.objects.create(table_id=table.chat_room, author=player, text=text, phrase=phrase)
        oldest = Message.objects.filter(table_id=table.chat_room).order_by("-id")[MESSAGES_KEPT:]
        Message.objects.filter(id__in=oldest.values("id")).delete()
        announce(chat_topic(table.chat_room))
    return signed([message])[0]


def write_notebook(table_id: UUID, player: User, notes_version: int | None = None, **changes: Any) -> Notebook:
    """`notes_version` is that of the notes which the caller has changed. A repeat of the same notes is no conflict."""
    view = view_of(table_id, player)
    with transaction.atomic():
        User.objects.lock(player)
        if "notes" in changes and changes["notes"] != (stored := notebook_of(view, player)).notes:
            if notes_version not in (None, stored.notes_version):
                raise Refused("stale_notes", _("These notes have been changed elsewhere since you read them."))
            changes["notes_version"] = stored.notes_version + 1
        Notebook.objects.update_or_create(table_id=table_id, player=player, defaults=changes)
        _share_with_chat_room(view, player, changes)
    return notebook_of(view, player)


def erase_chat(player: User) -> None:
    Message.objects.filter(author=player).delete()
    Notebook.objects.filter(player=player).delete()


def _share_with_chat_room(view: TableView, player: User, changes: dict[str, Any]) -> None:
    shared = {field: changes[field] for field in OF_THE_CHAT if field in changes}
    if shared and view.chat_room not in (None, view.id):
        Notebook.objects.update_or_create(table_id=view.chat_room, player=player, defaults=shared)
