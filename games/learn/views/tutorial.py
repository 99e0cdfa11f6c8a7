"""The guided first hand. The address holds the learner's moves, so Back takes one back and no account is needed."""

from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from games.engine.cards import names, read_cards
from games.engine.errors import IllegalMove
from games.engine.moves import Action, Move, play
from games.learn.first_hand import LEARNER, RIVALS_LEVEL, Step, step_after
from games.learn.views.source import source_of
from games.play.personas import bot_persona
from games.play.selectors.tables import game_or_404
from games.play.table_view import Persona
from games.texts import in_order, refusal_detail, score_lines
from games.texts.commentary import move_name, tell


@require_safe
def tutorial(request: HttpRequest, game: str) -> HttpResponse:
    """`?moves=ready_4H_5D-5S` has been played; `do` and `card` try the next move. See `source_of` for the rules."""
    engine = game_or_404(game)
    source = source_of(request, engine)
    words = [word for word in request.GET.get("moves", "").split("_") if word]
    try:
        step = step_after(engine, source.rules, [_read(word) for word in words])
        tried = _tried(request)
    except (ValueError, IllegalMove):
        raise Http404 from None
    refusal = ""
    if tried:
        try:
            step.after(tried)
            return redirect(
                reverse("tutorial", args=[game], query={"moves": "_".join([*words, _spell(tried)]), **source.query})
            )
        except IllegalMove as illegal:
            nothing_chosen = tried == play(0)
            refusal = _("Tap the cards first.") if nothing_chosen else refusal_detail(illegal.code, step.view, tried)
    context = {
        "game": game,
        "moves": "_".join(words),
        "before": "_".join(words[:-1]),
        "refusal": refusal,
        "source": source.query,
    }
    return render(request, "learn/tutorial/page.html", context | _scene(step))


def _tried(request: HttpRequest) -> Move | None:
    if "do" not in request.GET:
        return None
    action = Action(request.GET["do"])
    return play(read_cards(request.GET.getlist("card"))) if action is Action.PLAY else Move(action)


def _read(word: str) -> Move:
    return Move(Action(word)) if word.islower() else play(read_cards(word.split("-")))


def _spell(move: Move) -> str:
    return "-".join(names(move.cards)) or move.action.value


def _scene(step: Step) -> dict[str, Any]:
    view, record, scores = step.view, step.record, step.state.scores
    learner = Persona(name=_("You"), player=None, face=None, bot_level=None)
    players = [learner, *(bot_persona(RIVALS_LEVEL, seat) for seat in range(1, record.game.seats))]
    told = [] if view.sealed else tell(record, [who.name for who in players])
    since_mine = max((place for place, move in enumerate(told) if move.seat == LEARNER), default=0)
    latest = {move.seat: move for move in told[since_mine:]}
    seats = [
        {
            "who": who,
            "count": view.counts[seat],
            "side": view.sides[seat],
            "move": latest.get(seat),
            "to_beat": seat == view.to_beat_seat,
        }
        for seat, who in enumerate(players)
    ]
    if step.suggested is None:
        assert scores is not None
        left = (in_order(view.ranking, held) for held in step.state.hands)
        rows = zip(players, scores, score_lines(record.game.name, step.state), left, strict=True)
        results = [{"who": who, "score": score, "why": why, "left": cards} for who, score, why, cards in rows]
        return {"results": results, "won": scores[LEARNER] > 0}
    return {
        "seats": seats,
        "lessons": step.lessons,
        "hand": in_order(view.ranking, view.cards),
        "suggested": names(step.suggested.cards),
        "suggested_action": step.suggested.action.value,
        "suggested_name": move_name(view.ranking, step.suggested),
        "actions": {move.action.value for move in view.legal_moves},
    }
