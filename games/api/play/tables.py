"""Making, finding and watching tables."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerView
from accounts.players import player_of
from config.rest.fields import read_body, read_query
from config.rest.pagination import CursorPages
from games import live
from games.api.play import answers, bodies
from games.api.waiting import WaitForChangeSerializer, WaitSerializer
from games.models.tables import Table
from games.selectors import tables
from games.selectors.views import TableView, onlooker_view, view_of, views_of
from games.services import seating


class TablePages(CursorPages):
    page_size = 20
    ordering = ("-created_at", "id")

    def views(self, listed: QuerySet[Table], request: Request) -> list[TableView]:
        page = self.paginate_queryset(listed.only("created_at"), request)
        return views_of([table.id for table in page], player_of(request))


class TablesView(PlayerView):
    pagination_class = TablePages

    @extend_schema(operation_id="tables_list", responses=answers.TableViewSerializer(many=True))
    def get(self, request: Request) -> Response:
        """All my tables, newest first."""
        pages = TablePages()
        views = pages.views(tables.tables_of(self.player), request)
        return pages.get_paginated_response([view.data for view in views])

    @extend_schema(request=bodies.NewTableSerializer, responses={201: answers.TableViewSerializer})
    def post(self, request: Request) -> Response:
        """Opens a table, with me in seat 0."""
        view = seating.open_table(self.player, **read_body(bodies.NewTableSerializer, request))
        return Response(view.data, HTTPStatus.CREATED)


class TableDetailView(PlayerView):
    @extend_schema(parameters=[WaitForChangeSerializer], responses=answers.TableViewSerializer)
    def get(self, request: Request, table_id: UUID) -> Response:
        """The table as I may see it."""
        query = read_query(WaitForChangeSerializer, request)
        view = view_of(table_id, self.player)
        response = Response(view.data)
        if query["wait"] and view.data["version"] <= query.get("after", 0):
            live.hold(response, [live.table_topic(table_id)], query["wait"], self.player.id)
        return response

    @extend_schema(request=bodies.TableOptionsSerializer, responses=answers.TableViewSerializer)
    def patch(self, request: Request, table_id: UUID) -> Response:
        """The host changes what may change during play."""
        options = read_body(bodies.TableOptionsSerializer, request)
        return Response(seating.set_options(table_id, self.player, **options).data)


class TurnsView(PlayerView):
    @extend_schema(parameters=[WaitSerializer], responses=answers.TurnsSerializer)
    def get(self, request: Request) -> Response:
        """The tables that wait for me, soonest deadline first."""
        wait = read_query(WaitSerializer, request)["wait"]
        views = views_of(tables.waiting_table_ids(self.player), self.player)
        # A turn can end between finding its table and reading it.
        waiting = [view.data for view in views if view.hand and view.hand.legal_moves]
        response = Response({"now": timezone.now(), "tables": waiting})
        if wait and not waiting:
            live.hold(response, [live.player_topic(self.player.id)], wait, self.player.id)
        return response


class LobbyView(PlayerView):
    pagination_class = TablePages

    @extend_schema(responses=answers.InvitationSerializer(many=True))
    def get(self, request: Request) -> Response:
        """Public tables with a free seat."""
        pages = TablePages()
        views = pages.views(tables.lobby(), request)
        return pages.get_paginated_response([_invitation(view) for view in views])


class InvitationView(PlayerView):
    permission_classes = ()

    @extend_schema(responses=answers.InvitationSerializer)
    def get(self, request: Request, invite: str) -> Response:
        """The table that an invitation is for. Needs no token."""
        return Response(_invitation(onlooker_view(tables.by_invite(invite).id)))


def _invitation(view: TableView) -> dict[str, Any]:
    return dict(answers.InvitationSerializer(view.data).data)
