from django.db.models import Q

from games.models.seats import Seat
from games.models.site import Club
from games.models.tables import Table


def may_sign_up(invite: str) -> bool:
    """The site's sign-up policy. An invitation counts for as long as its table has a seat to give."""
    if Club.load().open_sign_up:
        return True
    to_give = Q(table__status=Table.Status.OPEN) | Q(table__status=Table.Status.PLAYING, offered=True)
    return Seat.objects.filter(to_give, table__invite=invite).exists()
