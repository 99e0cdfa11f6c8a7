from http import HTTPStatus
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerView
from accounts.api.idempotency import idempotent
from config.rest.fields import read_body, read_query
from games.chat.selectors import messages_for, notebook_of
from games.chat.serializers import (
    ChatQuerySerializer,
    ChatSerializer,
    MessageSerializer,
    NotebookSerializer,
    SaySerializer,
)
from games.chat.services import say, write_notebook
from games.live import chat_topic, hold
from games.play.selectors.views import view_of


@extend_schema(tags=["talk"])
class ChatView(PlayerView):
    @extend_schema(parameters=[ChatQuerySerializer], responses=ChatSerializer)
    def get(self, request: Request, table_id: UUID) -> Response:
        """The table's latest messages, oldest first, without those of players whom I have muted."""
        player, query = self.player, read_query(ChatQuerySerializer, request)
        view = view_of(table_id, player)
        messages = messages_for(view, notebook_of(view, player), query["after"])
        response = Response(ChatSerializer({"messages": messages}).data)
        if messages:
            return response
        return hold(response, [chat_topic(view.chat_room or table_id)], query["wait"], player.pk)

    @extend_schema(request=SaySerializer, responses={HTTPStatus.CREATED.value: MessageSerializer})
    @idempotent
    def post(self, request: Request, table_id: UUID) -> Response:
        """Say something: a `text`, or a quick `phrase` that each reader gets in their own language."""
        message = say(table_id, self.player, **read_body(SaySerializer, request))
        return Response(MessageSerializer(message).data, HTTPStatus.CREATED)


@extend_schema(tags=["talk"], request=NotebookSerializer, responses=NotebookSerializer)
class NotebookView(PlayerView):
    def get(self, request: Request, table_id: UUID) -> Response:
        """My private notes at this table, how far I have looked, and whom I have muted."""
        notebook = notebook_of(view_of(table_id, self.player), self.player)
        return Response(NotebookSerializer(notebook).data)

    def patch(self, request: Request, table_id: UUID) -> Response:
        """Change the fields that are given."""
        notebook = write_notebook(table_id, self.player, **read_body(NotebookSerializer, request))
        return Response(NotebookSerializer(notebook).data)
