from http import HTTPStatus
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerView
from config.rest.fields import read_body
from games.notices.channels.push import public_key
from games.notices.nudges import nudges_for
from games.notices.serializers import (
    ChannelChangeSerializer,
    ChannelSerializer,
    ChannelsSerializer,
    NewChannelSerializer,
    NudgeSerializer,
)
from games.notices.services import channels
from games.play.selectors.views import view_of


@extend_schema(tags=["notices"])
class ChannelsView(PlayerView):
    @extend_schema(operation_id="list_channels", responses=ChannelsSerializer)
    def get(self, request: Request) -> Response:
        """Where my notices go. Email is here once my address is confirmed. No address is ever given back."""
        mine = channels.current_channels(self.player)
        return Response(ChannelsSerializer({"channels": mine, "push_key": public_key()}).data)

    @extend_schema(operation_id="add_channel", request=NewChannelSerializer, responses={201: ChannelSerializer})
    def post(self, request: Request) -> Response:
        """Adds a browser or a chat app, or turns it on if I already have it."""
        given = read_body(NewChannelSerializer, request)
        channel = channels.add_channel(self.player, given.pop("kind"), given)
        return Response(ChannelSerializer(channel).data, HTTPStatus.CREATED)


@extend_schema(tags=["notices"])
class ChannelView(PlayerView):
    @extend_schema(operation_id="change_channel", request=ChannelChangeSerializer, responses=ChannelSerializer)
    def patch(self, request: Request, channel_id: int) -> Response:
        """Turns a channel on or off, or chooses between a daily digest and notices as things happen."""
        channel = channels.channel_of(self.player, channel_id)
        changes = read_body(ChannelChangeSerializer, request)
        if "digest_hour" in changes:
            channels.set_digest_hour(channel, changes["digest_hour"])
        if "on" in changes:
            (channels.turn_on if changes["on"] else channels.turn_off)(channel)
        return Response(ChannelSerializer(channel).data)

    @extend_schema(operation_id="remove_channel", responses={204: None})
    def delete(self, request: Request, channel_id: int) -> Response:
        """Removes a browser or a chat app. Email can only be turned off."""
        channels.remove_channel(channels.channel_of(self.player, channel_id))
        return Response(status=HTTPStatus.NO_CONTENT)


@extend_schema(tags=["notices"])
class ChannelTestView(PlayerView):
    @extend_schema(operation_id="test_channel", request=None, responses={204: None})
    def post(self, request: Request, channel_id: int) -> Response:
        """Sends a test now. 424 `channel_rejected` or `channel_unreachable` if the service does not take it."""
        channels.send_test(channels.channel_of(self.player, channel_id))
        return Response(status=HTTPStatus.NO_CONTENT)


@extend_schema(tags=["notices"])
class NudgesView(PlayerView):
    @extend_schema(operation_id="list_nudges", responses=NudgeSerializer(many=True))
    def get(self, request: Request, table_id: UUID) -> Response:
        """A reminder to paste into a chat for each other person who is waited for, in that person's language."""
        nudges = nudges_for([view_of(table_id, self.player)], self.player)
        return Response(NudgeSerializer(nudges, many=True).data)
