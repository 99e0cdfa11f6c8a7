"""Everything that the site keeps about one player, for them to take away.

Tables come through the player's own view, so the export holds no card that they could not see at the table.
"""

from collections.abc import Iterator
from typing import Any
from uuid import UUID

from django.contrib.admin.models import LogEntry
from django.utils import timezone

from accounts.models import User
from config.json_streams import rows
from games.events.selectors.export import events_data
from games.notices.selectors import channels_of
from games.pad.selectors.hands import pad_data
from games.play.models.tables import Table
from games.play.selectors.hands import record_json
from games.play.selectors.tables import tables_of
from games.play.selectors.views import views_of
from games.points.models import Member, RatedHand

# The rest of the row would let a reader of the file sign in.
SECRET_FIELDS = {"password", "link_salt"}
HANDS_AT_ONCE = 50


def data_of(player: User) -> dict[str, Any]:
    """For `json_response`: whatever grows with play is read only as it is sent."""
    fields = (field.name for field in User._meta.concrete_fields if field.name not in SECRET_FIELDS)
    return {
        "exported_at": timezone.now(),
        "account": {field: getattr(player, field) for field in fields},
        "groups": list(player.groups.order_by("id").values_list("name", flat=True)),
        "permissions": list(player.user_permissions.order_by("id").values_list("codename", flat=True)),
        "admin_actions": rows(LogEntry.objects.filter(user=player), "action_time", "change_message"),
        "membership": Member.objects.filter(player=player).values("name", "number").first(),
        "tokens": list(player.tokens.values("id", "label", "ending", "created_at")),
        "one_time_links": rows(player.one_time_links.all(), "expires_at"),
        "idempotency_keys": rows(player.idempotency_keys.all(), "key", "created_at"),
        "holidays": rows(player.holidays.all(), "starts_at", "ends_at"),
        "channels": list(channels_of(player).values("kind", "label", "off", "digest_hour", "created_at")),
        "notices": rows(player.notices.all(), "kind", "table", "event", "created_at"),
        "standings": rows(player.standings.all(), "game", "season", "points", "hands", "wins", "rating", "provisional"),
        "rated_hands": rows(
            RatedHand.objects.filter(player=player),
            "hand__table",
            "hand__number",
            "hand__exemption__void_reason",
            *RatedHand.FIGURES,
        ),
        "ledger": rows(
            player.entries.all(),
            "game",
            "kind",
            "points",
            "role",
            "won",
            "reason",
            "created_at",
            "hand__table",
            "hand__number",
            "pad_hand",
        ),
        "chat": rows(player.chat_messages.all(), "table", "phrase", "text", "sent_at"),
        "notes": rows(player.notebooks.all(), "table", "notes", "muted"),
        "shared_replays": rows(player.share_links.all(), "hand__table", "hand__number", "token", "created_at"),
        "watch_links": rows(player.watch_links.all(), "table", "event", "token", "created_at"),
        "reviews": rows(player.reviews.all(), "hand__table", "hand__number", "seat", "deal", "lost", "decisions"),
        "seats_held": rows(player.tenures.all(), "table", "seat", "from_hand"),
        "turned_away_from": rows(player.turned_away_from.all(), "id"),
        **events_data(player),
        **pad_data(player),
        "tables": (_table(table_id, player) for table_id in tables_of(player).values_list("id", flat=True)),
    }


def _table(table_id: UUID, player: User) -> dict[str, Any]:
    (view,) = views_of([table_id], player)
    return view.as_json() | {
        "my_orders": player.seats.filter(table=table_id).values_list("stored_orders", flat=True).first(),
        "records": _records(table_id),
    }


def _records(table_id: UUID) -> Iterator[dict[str, Any]]:
    # Found through their table, the hands share it, and with it the results of them all.
    ended = Table.objects.get(id=table_id).hands.filter(ended_at__isnull=False).order_by("number")
    done = 0
    while hands := list(ended.filter(number__gt=done)[:HANDS_AT_ONCE]):
        yield from map(record_json, hands)
        done = hands[-1].number
