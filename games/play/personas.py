"""How whoever holds a seat is shown to others."""

from collections.abc import Sequence

from accounts.models import User
from accounts.players import names_of
from games.play.models.seats import Tenure
from games.play.table_view import Persona
from games.texts.bots import CAST


def persona_of(player: User, name: str) -> Persona:
    return Persona(name=name, player=player.pk, face=player.face or None, bot_level=None)


def bot_persona(level: str, seat: int) -> Persona:
    character = CAST[level][seat]
    return Persona(name=str(character.name), player=None, face=character.face, bot_level=level)


def personas_of(tenures: Sequence[Tenure]) -> list[Persona]:
    bots = {held.pk: bot_persona(held.bot_level, held.seat) for held in tenures if held.player is None}
    called = names_of((held.player for held in tenures), beside=[bot.name for bot in bots.values()])
    return [persona_of(held.player, called[held.player.pk]) if held.player else bots[held.pk] for held in tenures]
