from http import HTTPStatus
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerView
from accounts.api.idempotency import idempotent
from config.rest.fields import read_body, read_query
from config.rest.pagination import CursorPages
from games.pad import serializers, services
from games.pad.selectors.hands import hands_of, sheet_of
from games.pad.selectors.players import companions_of, find_people
from games.pad.serializers import PadHandSerializer
from games.pad.sheet import Sheet


class PadPages(CursorPages):
    page_size = 50
    ordering = ("-entered_at", "id")


class PadView(PlayerView):
    def answer(self, hand_id: UUID, status: int = HTTPStatus.OK) -> Response:
        return Response(PadHandSerializer(sheet_of(hand_id, self.player)).data, status)


class PadHandsView(PadView):
    pagination_class = PadPages

    @extend_schema(operation_id="pad_hands_list", responses=PadHandSerializer(many=True))
    def get(self, request: Request) -> Response:
        """The hands with real cards that name me or that I entered, newest first."""
        pages = PadPages()
        sheets = [Sheet.of(hand, self.player) for hand in pages.paginate_queryset(hands_of(self.player), request)]
        return pages.get_paginated_response(PadHandSerializer(sheets, many=True).data)

    @extend_schema(request=serializers.NewPadHandSerializer, responses={201: PadHandSerializer})
    @idempotent
    def post(self, request: Request) -> Response:
        """Scores a hand that I played with real cards. It counts once another of its players confirms it."""
        body = read_body(serializers.NewPadHandSerializer, request)
        hand_id = services.enter_hand(self.player, body["game"], body["rules"], body["players"])
        return self.answer(hand_id, HTTPStatus.CREATED)


@extend_schema(responses=PadHandSerializer)
class PadHandView(PadView):
    def get(self, request: Request, hand_id: UUID) -> Response:
        """One of my hands with real cards."""
        return self.answer(hand_id)


@extend_schema(request=None, responses=PadHandSerializer)
class ConfirmView(PadView):
    def post(self, request: Request, hand_id: UUID) -> Response:
        """Agrees to a hand that someone else entered, which then counts for all. Or withdraws my objection to one."""
        services.confirm(hand_id, self.player)
        return self.answer(hand_id)


@extend_schema(request=None, responses=PadHandSerializer)
class ObjectView(PadView):
    def post(self, request: Request, hand_id: UUID) -> Response:
        """Drops a hand that is waiting, or asks the admins to void one that counts."""
        services.object_to(hand_id, self.player)
        return self.answer(hand_id)


@extend_schema(parameters=[serializers.PeopleQuery], responses=serializers.PersonSerializer(many=True))
class PeopleView(PlayerView):
    def get(self, request: Request) -> Response:
        """Up to 16 people to name: those whom I last played with, or those found by `q`."""
        words = read_query(serializers.PeopleQuery, request).get("q")
        found = find_people(words) if words else companions_of(self.player)
        return Response(serializers.PersonSerializer(found, many=True).data)
