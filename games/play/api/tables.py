"""Making, finding and watching tables."""

from http import HTTPStatus
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerView
from accounts.api.idempotency import idempotent
from accounts.players import player_of
from config.rest.fields import read_body, read_query
from config.rest.pagination import CursorPages
from games import live
from games.live.serializers import WaitForChangeSerializer, WaitSerializer
from games.play.models.tables import Table
from games.play.selectors import tables
from games.play.selectors.views import onlooker_view, view_of, views_of
from games.play.serializers import requests, responses
from games.play.services import seating
from games.play.table_view import TableView


class TablePages(CursorPages):
    page_size = 20
    ordering = ("-created_at", "id")

    def views(self, listed: QuerySet[Table], request: Request) -> list[TableView]:
        page = self.paginate_queryset(listed.only("created_at"), request)
        return views_of([table.id for table in page], player_of(request))


class TablesView(PlayerView):
    pagination_class = TablePages

    @extend_schema(operation_id="tables_list", responses=responses.TableViewSerializer(many=True))
    def get(self, request: Request) -> Response:
        """My tables, newest first. One that I have left is listed only once it has finished."""
        pages = TablePages()
        views = pages.views(tables.listed_tables(self.player), request)
        return pages.get_paginated_response([view.as_json() for view in views])

    @extend_schema(request=requests.NewTableSerializer, responses={201: responses.TableViewSerializer})
    @idempotent
    def post(self, request: Request) -> Response:
        """Opens a table, with me in seat 0."""
        view = seating.open_table(self.player, **read_body(requests.NewTableSerializer, request))
        return Response(view.as_json(), HTTPStatus.CREATED)


class TableDetailView(PlayerView):
    @extend_schema(parameters=[WaitForChangeSerializer], responses=responses.TableViewSerializer)
    def get(self, request: Request, table_id: UUID) -> Response:
        """The table as I may see it."""
        query = read_query(WaitForChangeSerializer, request)
        view = view_of(table_id, self.player)
        response = Response(view.as_json())
        if view.version <= query.get("after", 0):
            live.hold(response, [live.table_topic(table_id)], query["wait"], self.player.id)
        return response

    @extend_schema(request=requests.TableOptionsSerializer, responses=responses.TableViewSerializer)
    def patch(self, request: Request, table_id: UUID) -> Response:
        """The host changes what may change during play."""
        options = read_body(requests.TableOptionsSerializer, request)
        return Response(seating.set_options(table_id, self.player, **options).as_json())


class TurnsView(PlayerView):
    @extend_schema(parameters=[WaitSerializer], responses=responses.TurnsSerializer)
    def get(self, request: Request) -> Response:
        """The tables that wait for me, soonest deadline first."""
        wait = read_query(WaitSerializer, request)["wait"]
        views = views_of(tables.waiting_table_ids(self.player), self.player)
        # A turn can end between finding its table and reading it.
        waiting = [view.as_json() for view in views if view.seat_view and view.seat_view.legal_moves]
        response = Response({"now": timezone.now(), "tables": waiting})
        if not waiting:
            live.hold(response, [live.player_topic(self.player.id)], wait, self.player.id)
        return response


class LobbyView(PlayerView):
    pagination_class = TablePages

    @extend_schema(responses=responses.InvitationSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Public tables with a free seat."""
        pages = TablePages()
        views = pages.views(tables.lobby(self.player.id), request)
        return pages.get_paginated_response([view.invitation.as_json() for view in views])


class InvitationView(PlayerView):
    permission_classes = ()

    @extend_schema(responses=responses.InvitationSerializer)
    def get(self, request: Request, invite: str) -> Response:
        """The table that an invitation is for. Needs no token."""
        return Response(onlooker_view(tables.by_invite(invite).id).invitation.as_json())
