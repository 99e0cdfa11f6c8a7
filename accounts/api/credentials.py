"""The ways in to my own account: tokens, the personal link, the password and the email address."""

from http import HTTPStatus

from django.contrib.auth import update_session_auth_hash
from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework.authentication import SessionAuthentication
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import emails, links, passwords
from accounts.api import serializers
from accounts.api.base import PlayerView
from accounts.models import User
from accounts.players import player_of
from accounts.tokens import issue_token
from config.rest.fields import read_body

NO_STORE = {"Cache-Control": "no-store"}


def new_token(player: User, label: str) -> Response:
    token, secret = issue_token(player, label)
    body = serializers.TokenSerializer(token).data | {"account": player.pk, "token": secret}
    return Response(body, HTTPStatus.CREATED, headers=NO_STORE)


class TokensView(PlayerView):
    @extend_schema(responses=serializers.TokenSerializer(many=True))
    def get(self, request: Request) -> Response:
        """My tokens, newest first."""
        return Response(serializers.TokenSerializer(self.player.tokens.all(), many=True).data)

    @extend_schema(request=serializers.TokenSerializer, responses={201: serializers.NewTokenSerializer})
    def post(self, request: Request) -> Response:
        """Make another token."""
        return new_token(self.player, read_body(serializers.TokenSerializer, request).get("label", ""))


class TokenView(PlayerView):
    @extend_schema(responses={204: None})
    def delete(self, request: Request, token_id: int) -> Response:
        """Revoke one of my tokens."""
        get_object_or_404(self.player.tokens, pk=token_id).delete()
        return Response(status=HTTPStatus.NO_CONTENT)


class LinkView(PlayerView):
    @extend_schema(responses=serializers.LinkSerializer)
    def get(self, request: Request) -> Response:
        """My personal sign-in link."""
        return Response({"link": links.personal_link(self.player)}, headers=NO_STORE)

    @extend_schema(request=None, responses=serializers.LinkSerializer)
    def post(self, request: Request) -> Response:
        """Replace my link, and sign every other browser out."""
        links.replace_personal_link(self.player)
        _keep_session(request)
        return self.get(request)


class PasswordView(PlayerView):
    @extend_schema(request=serializers.PasswordChangeSerializer, responses={204: None})
    def put(self, request: Request) -> Response:
        """Set or change my password, and sign every other browser out."""
        body = read_body(serializers.PasswordChangeSerializer, request)
        passwords.check_current_password(self.player, body["current_password"])
        passwords.set_password(self.player, body["password"])
        _keep_session(request)
        return Response(status=HTTPStatus.NO_CONTENT)


class EmailView(PlayerView):
    @extend_schema(request=serializers.EmailChangeSerializer, responses={204: None})
    def put(self, request: Request) -> Response:
        """Set or remove my email address. A new one gets a mail that asks to confirm it."""
        body = read_body(serializers.EmailChangeSerializer, request)
        passwords.check_current_password(self.player, body["current_password"])
        emails.set_email(self.player, body["email"])
        return Response(status=HTTPStatus.NO_CONTENT)


def _keep_session(request: Request) -> None:
    if isinstance(request.successful_authenticator, SessionAuthentication):
        update_session_auth_hash(request, player_of(request))
