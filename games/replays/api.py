"""Sharing an ended hand, and the coach's review of it."""

from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.http import Http404
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import OpenView, PlayerView
from config.links import site_url
from config.rest.fields import read_query
from games import live
from games.live.serializers import WaitSerializer
from games.play.selectors.hands import ended_hand
from games.replays.models import Review, ShareLink
from games.replays.selectors import review_json, review_of, share_link_of, shared_hand, shared_record_json
from games.replays.serializers import ReviewSerializer, SharedRecordSerializer, ShareLinkSerializer
from games.replays.services import sharing
from games.replays.services.queue import ask_for_review, hurry


class ShareView(PlayerView):
    @extend_schema(responses=ShareLinkSerializer)
    def get(self, request: Request, table_id: UUID, number: int) -> Response:
        """My link to an ended hand. 404 if I have made none."""
        link = share_link_of(ended_hand(table_id, number, self.player), self.player)
        if link is None:
            raise Http404
        return Response(_link_json(link))

    @extend_schema(request=None, responses={201: ShareLinkSerializer, 200: ShareLinkSerializer})
    def post(self, request: Request, table_id: UUID, number: int) -> Response:
        """Makes a link by which anyone can see the hand. 200 if I already have one."""
        link, created = sharing.share(ended_hand(table_id, number, self.player), self.player)
        return Response(_link_json(link), HTTPStatus.CREATED if created else HTTPStatus.OK)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, table_id: UUID, number: int) -> Response:
        """Revokes my link. Other players' links go on working."""
        sharing.revoke(ended_hand(table_id, number, self.player), self.player)
        return Response(status=HTTPStatus.NO_CONTENT)


class SharedRecordView(OpenView):
    @extend_schema(responses=SharedRecordSerializer)
    def get(self, request: Request, token: str) -> Response:
        """The record of a hand that one of its players has shared, without its proof. Needs no account."""
        return Response(shared_record_json(shared_hand(token)))


class ReviewView(PlayerView):
    @extend_schema(parameters=[WaitSerializer], responses=ReviewSerializer)
    def get(self, request: Request, table_id: UUID, number: int) -> Response:
        """The coach's review of my play. 404 if I was not dealt in. `wait` holds the answer while it is pending."""
        wait = read_query(WaitSerializer, request)["wait"]
        review = review_of(ended_hand(table_id, number, self.player), self.player)
        if review is None:
            raise Http404
        response = Response(ReviewSerializer(review_json(review)).data)
        if review.status == Review.Status.PENDING and wait:
            hurry(review)
            live.hold(response, [review.topic], wait, self.player.id)
        return response

    @extend_schema(request=None, responses={202: ReviewSerializer, 200: ReviewSerializer})
    def post(self, request: Request, table_id: UUID, number: int) -> Response:
        """Puts my review of an ended hand ahead of those that nobody waits for. 200 if it is already made."""
        review = ask_for_review(ended_hand(table_id, number, self.player), self.player)
        ready = review.status == Review.Status.READY
        return Response(ReviewSerializer(review_json(review)).data, HTTPStatus.OK if ready else HTTPStatus.ACCEPTED)


def _link_json(link: ShareLink) -> dict[str, Any]:
    return {"token": link.token, "url": site_url("shared_replay", link.token)}
