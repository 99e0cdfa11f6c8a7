from http import HTTPStatus
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerView
from config.rest.fields import read_body, read_query
from config.rest.pagination import CursorPages
from games.play.selectors.hands import ended_hand
from games.play.selectors.views import view_of
from games.play.serializers.responses import TableViewSerializer
from games.play.services.retries import retry
from games.replays.retries.selectors import HANDS_A_PAGE, mistakes_in, reviews_with_mistakes
from games.replays.retries.serializers import ListedMistakeSerializer, MistakesQuerySerializer, RetrySerializer


class RetryView(PlayerView):
    @extend_schema(request=RetrySerializer, responses={201: TableViewSerializer, 200: TableViewSerializer})
    def post(self, request: Request, table_id: UUID, number: int) -> Response:
        """Opens a practice table against bots, just before a move of mine. 200 with the one that I am still playing."""
        hand = ended_hand(table_id, number, self.player)
        table, is_new = retry(hand, read_body(RetrySerializer, request)["index"], self.player)
        return Response(view_of(table.id, self.player).as_json(), HTTPStatus.CREATED if is_new else HTTPStatus.OK)


class MistakePages(CursorPages):
    page_size = HANDS_A_PAGE
    ordering = "-hand_id"


class MistakesView(PlayerView):
    pagination_class = MistakePages

    @extend_schema(parameters=[MistakesQuerySerializer], responses=ListedMistakeSerializer(many=True))
    def get(self, request: Request) -> Response:
        """My clear mistakes, the newest hand first, and in it the costliest. A page has those of ten hands."""
        pages, query = MistakePages(), read_query(MistakesQuerySerializer, request)
        reviews = pages.paginate_queryset(reviews_with_mistakes(self.player, **query), request)
        return pages.get_paginated_response(ListedMistakeSerializer(mistakes_in(reviews, self.player), many=True).data)
