from django import template
from django.contrib.auth.models import AnonymousUser
from django.db.models import Q

from accounts.models import User
from games.notices.models import MANY_FAILURES, Channel
from games.notices.nudges import nudges_for
from games.play.table_view import TableView

register = template.Library()


@register.simple_tag
def reminder_for(tables: TableView | list[TableView], asker: User) -> str:
    """One message for everyone who is waited for, short of its link."""
    views = tables if isinstance(tables, list) else [tables]
    return "\n".join(nudge.words for nudge in nudges_for(views, asker))


@register.simple_tag
def has_broken_channel(user: User | AnonymousUser) -> bool:
    if not isinstance(user, User) or not (user.has_channels or user.email_confirmed):
        return False
    stuck = Q(off="", failures__gte=MANY_FAILURES, deliveries__due_at__isnull=False)
    return user.channels.filter(Q(off__in=Channel.GIVEN_UP) | stuck).exists()
