"""Playing a hand, and reading it afterwards."""

from http import HTTPStatus
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerView
from config.rest.fields import read_body
from games.api.play import answers, bodies
from games.selectors.hands import ended_hand, record_json
from games.selectors.orders import orders_of
from games.selectors.plays import check_play
from games.services.advice import advise
from games.services.moves import make_move
from games.services.orders import leave_orders


class MovesView(PlayerView):
    @extend_schema(
        request=bodies.NewMoveSerializer,
        responses={201: answers.TableViewSerializer, 200: answers.TableViewSerializer},
    )
    def post(self, request: Request, table_id: UUID) -> Response:
        """Makes a move. A repeat of one already made answers 200, and stores nothing."""
        view, stored = make_move(table_id, self.player, **read_body(bodies.NewMoveSerializer, request))
        return Response(view.data, HTTPStatus.CREATED if stored else HTTPStatus.OK)


class CheckView(PlayerView):
    @extend_schema(request=bodies.PlayToCheckSerializer, responses=answers.CheckedPlaySerializer)
    def post(self, request: Request, table_id: UUID) -> Response:
        """Names a play, or says why it can't be made now. Changes nothing."""
        return Response(check_play(table_id, self.player, **read_body(bodies.PlayToCheckSerializer, request)))


class AdviceView(PlayerView):
    @extend_schema(responses=answers.MoveSerializer)
    def get(self, request: Request, table_id: UUID) -> Response:
        """What the strong bot would play in my seat. Only at practice tables."""
        return Response(advise(table_id, self.player).as_json())


class OrdersView(PlayerView):
    @extend_schema(responses=answers.OrdersSerializer)
    def get(self, request: Request, table_id: UUID) -> Response:
        """My standing orders for the hand in play."""
        return Response(orders_of(table_id, self.player))

    @extend_schema(request=bodies.NewOrdersSerializer, responses=answers.OrdersSerializer)
    def put(self, request: Request, table_id: UUID) -> Response:
        """Replaces my standing orders, from my next turn to the hand's end."""
        return Response(leave_orders(table_id, self.player, **read_body(bodies.NewOrdersSerializer, request)))


class HandRecordView(PlayerView):
    @extend_schema(responses=answers.RecordSerializer)
    def get(self, request: Request, table_id: UUID, number: int) -> Response:
        """An ended hand, with every card and the proof of its deal."""
        return Response(record_json(ended_hand(table_id, number, self.player)))
