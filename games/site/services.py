from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import transaction

from accounts.models import User
from accounts.services import DELETED_NAME, anonymise
from games.chat.services import erase_chat
from games.club.roles import keep_an_admin_besides
from games.events.services.deletion import leave_events
from games.notices.services.channels import forget_channels
from games.pad.services import erase_uncounted
from games.play.services.absence import leave_all
from games.points.services.members import forget_member
from games.points.services.ratings import forget_ratings
from games.watching.services import revoke


@transaction.atomic
def delete_account(player: User) -> None:
    """Erases who the player was. Their moves and scores stay, since they are part of other people's games."""
    if player.is_superuser:
        keep_an_admin_besides(player)
    # The player before their events and tables, as every writer locks them, or two could deadlock.
    User.objects.lock(player)
    leave_events(player)
    leave_all(player)
    erase_uncounted(player)
    forget_channels(player)
    erase_chat(player)
    player.share_links.all().delete()
    revoke(player.watch_links.all())
    player.reviews.all().delete()
    player.holidays.all().delete()
    player.promised_seats.update(successor=None)
    player.turned_away_from.clear()
    player.seats.update(quiet_hours="", stored_orders=None)
    forget_member(player)
    forget_ratings(player)
    about_player = LogEntry.objects.filter(content_type=ContentType.objects.get_for_model(User), object_id=player.pk)
    about_player.update(object_repr=DELETED_NAME)
    anonymise(player)
