"""Playing a hand, and reading it afterwards."""

from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import status
from rest_framework.request import Request
from rest_framework.response import Response

from config.rest.fields import read_body
from games.api.play import answers, bodies
from games.api.play.base import PlayerView
from games.selectors.advice import check_play
from games.selectors.hands import ended_hand, record_json
from games.selectors.orders import orders_of
from games.services.bot_turns import advise
from games.services.moves import make_move
from games.services.orders import leave_orders


class Moves(PlayerView):
    @extend_schema(
        request=bodies.NewMoveSerializer,
        responses={201: answers.TableViewSerializer, 200: answers.TableViewSerializer},
    )
    def post(self, request: Request, table_id: UUID) -> Response:
        """Makes a move. A repeat of one already made answers 200, and stores nothing."""
        view, stored = make_move(table_id, self.player, **read_body(bodies.NewMoveSerializer, request))
        return Response(view.data, status.HTTP_201_CREATED if stored else status.HTTP_200_OK)


class Check(PlayerView):
    @extend_schema(request=bodies.PlayToCheckSerializer, responses=answers.CheckedPlaySerializer)
    def post(self, request: Request, table_id: UUID) -> Response:
        """Names a play, or says why it can't be made now. Changes nothing."""
        return Response(check_play(table_id, self.player, **read_body(bodies.PlayToCheckSerializer, request)))


class Advice(PlayerView):
    @extend_schema(responses=answers.MoveSerializer)
    def get(self, request: Request, table_id: UUID) -> Response:
        """What the strong bot would play in my seat. Only at practice tables."""
        return Response(advise(table_id, self.player).as_json())


class Orders(PlayerView):
    @extend_schema(responses=answers.OrdersSerializer)
    def get(self, request: Request, table_id: UUID) -> Response:
        """My standing orders for the hand in play."""
        return Response(orders_of(table_id, self.player))

    @extend_schema(request=bodies.NewOrdersSerializer, responses=answers.OrdersSerializer)
    def put(self, request: Request, table_id: UUID) -> Response:
        """Replaces my standing orders, from my next turn to the hand's end."""
        return Response(leave_orders(table_id, self.player, **read_body(bodies.NewOrdersSerializer, request)))


class HandRecord(PlayerView):
    @extend_schema(responses=answers.RecordSerializer)
    def get(self, request: Request, table_id: UUID, number: int) -> Response:
        """An ended hand, with every card and the proof of its deal."""
        return Response(record_json(ended_hand(table_id, number, self.player)))
