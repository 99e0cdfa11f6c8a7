"""What entrants and hosts do. Each answers with the event, unless it says otherwise."""

from http import HTTPStatus
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import PlayerView
from accounts.api.idempotency import idempotent
from config.rest.fields import read_body
from games.events.selectors.views import view_of
from games.events.serializers import EventViewSerializer, NewAnnouncementSerializer
from games.events.services import entering, hosting
from games.play.serializers.requests import JoinSerializer, OfferSerializer


class EventAction(PlayerView):
    def answer(self, event_id: UUID, status: HTTPStatus = HTTPStatus.OK) -> Response:
        return Response(view_of(event_id, self.player).as_json(), status)


class JoinView(EventAction):
    @extend_schema(request=JoinSerializer, responses=EventViewSerializer)
    def post(self, request: Request, event_id: UUID) -> Response:
        """Enters the event, or takes the seat of a match that is being handed on."""
        entering.join(event_id, self.player, **read_body(JoinSerializer, request))
        return self.answer(event_id)


class LeaveView(EventAction):
    @extend_schema(request=None, responses={204: None})
    def post(self, request: Request, event_id: UUID) -> Response:
        """I withdraw. My hands in play are played out, and their scores are still mine."""
        entering.leave(event_id, self.player)
        return Response(status=HTTPStatus.NO_CONTENT)


class BackView(EventAction):
    @extend_schema(request=None, responses=EventViewSerializer)
    def post(self, request: Request, event_id: UUID) -> Response:
        """Takes back every seat that a bot minds for me, and undoes my withdrawal."""
        entering.come_back(event_id, self.player)
        return self.answer(event_id)


class StartView(EventAction):
    @extend_schema(request=None, responses=EventViewSerializer)
    def post(self, request: Request, event_id: UUID) -> Response:
        """The host starts a league, or fills a match with bots."""
        hosting.start(event_id, self.player)
        return self.answer(event_id)


class CloseView(EventAction):
    @extend_schema(request=None, responses=EventViewSerializer)
    def post(self, request: Request, event_id: UUID) -> Response:
        """The host ends the event. It finishes once the hands in play have been played out for their holders."""
        hosting.close(event_id, self.player)
        return self.answer(event_id)


class OfferView(EventAction):
    @extend_schema(request=OfferSerializer, responses=EventViewSerializer)
    def put(self, request: Request, event_id: UUID, seat: int) -> Response:
        """Offers a seat of an ongoing match to whoever next joins: my own or, as host, a bot's or an absentee's."""
        hosting.offer_seat(event_id, self.player, seat, **read_body(OfferSerializer, request))
        return self.answer(event_id)


class EntrantView(EventAction):
    @extend_schema(responses={200: EventViewSerializer})
    def delete(self, request: Request, event_id: UUID, player_id: int) -> Response:
        """The host removes an entrant."""
        hosting.remove_entrant(event_id, self.player, player_id)
        return self.answer(event_id)


class AnnouncementsView(EventAction):
    @extend_schema(request=NewAnnouncementSerializer, responses={201: EventViewSerializer})
    @idempotent
    def post(self, request: Request, event_id: UUID) -> Response:
        """The host tells everyone something."""
        hosting.announce(event_id, self.player, **read_body(NewAnnouncementSerializer, request))
        return self.answer(event_id, HTTPStatus.CREATED)


class AnnouncementView(EventAction):
    @extend_schema(responses={200: EventViewSerializer})
    def delete(self, request: Request, event_id: UUID, announcement_id: int) -> Response:
        """The host takes an announcement down."""
        hosting.retract(event_id, self.player, announcement_id)
        return self.answer(event_id)
