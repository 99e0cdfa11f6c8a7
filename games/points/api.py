from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework.generics import ListAPIView
from rest_framework.pagination import PageNumberPagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from accounts.api.base import PlayerView
from accounts.models import User
from config.rest.fields import read_query
from config.rest.pagination import CursorPages
from games.engine import GAMES
from games.play.selectors.hands import ended_hand
from games.play.selectors.tables import game_or_404
from games.points import serializers
from games.points.models import Entry, Season
from games.points.selectors.hands import points_of_hand
from games.points.selectors.ladders import ladders
from games.points.selectors.leaderboard import PAGE_SIZE, Leaderboard
from games.points.selectors.ledger import ledger_of
from games.points.selectors.profiles import listed_player, profile_of
from games.points.services.promotions import take_promotions

GAME = OpenApiParameter("game", str, OpenApiParameter.PATH, enum=list(GAMES))


class LeaderboardPages(PageNumberPagination):
    page_size = PAGE_SIZE


class LedgerPages(CursorPages):
    page_size = PAGE_SIZE
    ordering = "-id"


@extend_schema(tags=["points"], parameters=[GAME], responses=serializers.LadderSerializer)
class LadderView(APIView):
    """A game's grades, lowest first."""

    def get(self, request: Request, game: str) -> Response:
        ladder = ladders()[game_or_404(game).name]
        return Response(serializers.LadderSerializer({"game": game, "grades": ladder.rungs}).data)


@extend_schema(tags=["points"], parameters=[GAME, serializers.LeaderboardQuery])
class LeaderboardView(ListAPIView[Any]):
    """A game's players, best first."""

    queryset = User.objects.none()
    serializer_class = serializers.PlaceSerializer
    pagination_class = LeaderboardPages

    def get_queryset(self) -> Any:
        choices = read_query(serializers.LeaderboardQuery, self.request)
        if "season" in choices:
            choices["season"] = get_object_or_404(Season, pk=choices["season"])
        return Leaderboard(game_or_404(self.kwargs["game"]).name, **choices)


@extend_schema(tags=["points"])
class SeasonsView(ListAPIView[Season]):
    """Every season, latest first."""

    queryset = Season.objects.all()
    serializer_class = serializers.SeasonSerializer
    pagination_class = None


@extend_schema(tags=["points"], parameters=[serializers.LedgerQuery])
class LedgerView(PlayerView, ListAPIView[Entry]):
    """My entries, newest first."""

    queryset = Entry.objects.none()
    serializer_class = serializers.LedgerEntrySerializer
    pagination_class = LedgerPages

    def get_queryset(self) -> QuerySet[Entry]:
        return ledger_of(self.player, **read_query(serializers.LedgerQuery, self.request))


@extend_schema(tags=["points"], responses=serializers.HandPointsSerializer)
class HandPointsView(PlayerView):
    """Whether an ended hand counts for points, and if not, why."""

    def get(self, request: Request, table_id: UUID, number: int) -> Response:
        hand = ended_hand(table_id, number, self.player)
        return Response(serializers.HandPointsSerializer(points_of_hand(hand.pk)).data)


@extend_schema(tags=["points"], responses=serializers.PlayerProfileSerializer)
class ProfileView(APIView):
    """A player's grades and figures in each game."""

    def get(self, request: Request, player_id: int) -> Response:
        player = listed_player(player_id)
        profiles = {game: profile_of(player, game, is_mine=player == request.user) for game in GAMES}
        return Response(serializers.PlayerProfileSerializer({"player": player, "games": profiles}).data)


@extend_schema(tags=["points"], request=None, responses=serializers.PromotionSerializer(many=True))
class PromotionsView(PlayerView):
    """Takes the promotions that I have not been told of. Each is given once, here or on a page."""

    def post(self, request: Request) -> Response:
        return Response(serializers.PromotionSerializer(take_promotions(self.player), many=True).data)
