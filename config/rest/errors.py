"""Every error is `{"code": ..., "detail": ...}`, with `fields` when the request was invalid."""

from collections.abc import Iterator
from http import HTTPStatus
from typing import Any

from django.core import exceptions as django_exceptions
from django.http import Http404, HttpRequest, JsonResponse
from django.utils.translation import gettext as _
from django.views.decorators.csrf import csrf_exempt
from rest_framework import exceptions, serializers
from rest_framework.response import Response
from rest_framework.views import exception_handler

from config.refusals import Refused


def handle_exception(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, Refused):
        return Response({"code": error.code, "detail": error.detail}, status=error.status)
    error = _as_api_exception(error)
    response = exception_handler(error, context)
    if response is not None and isinstance(error, exceptions.APIException):
        response.data = _body(error)
    return response


@csrf_exempt
def unknown_route(request: HttpRequest) -> JsonResponse:
    detail = _("There is no such route. Every route ends with a slash.")
    return JsonResponse({"code": "not_found", "detail": detail}, status=HTTPStatus.NOT_FOUND)


def _as_api_exception(error: Exception) -> Exception:
    match error:
        case Http404():
            return exceptions.NotFound()
        case django_exceptions.PermissionDenied():
            return exceptions.PermissionDenied()
        case django_exceptions.ValidationError():
            return exceptions.ValidationError(serializers.as_serializer_error(error))
        case django_exceptions.TooManyFieldsSent():
            return exceptions.ParseError(_("The query has too many parameters."))
    return error


def _body(error: exceptions.APIException) -> dict[str, Any]:
    if isinstance(error, exceptions.ValidationError):
        problems = error.detail if isinstance(error.detail, dict) else {"non_field_errors": error.detail}
        fields = {name: list(_messages(found)) for name, found in problems.items()}
        detail = " ".join(
            message if name == "non_field_errors" else f"{name}: {message}"
            for name, messages in fields.items()
            for message in messages[:1]
        )
        return {"code": "invalid", "detail": detail, "fields": fields}
    detail = _encodable(error.detail)
    if isinstance(error, exceptions.ParseError):
        return {"code": "invalid", "detail": detail, "fields": {}}
    if isinstance(error, exceptions.UnsupportedMediaType):
        detail = _("Send the body as JSON, with the header Content-Type: application/json.")
    if isinstance(error, exceptions.AuthenticationFailed):
        return {"code": "not_authenticated", "detail": detail}
    return {"code": getattr(error.detail, "code", error.default_code), "detail": detail}


def _messages(problems: object) -> Iterator[str]:
    if isinstance(problems, dict | list):
        for problem in problems.values() if isinstance(problems, dict) else problems:
            yield from _messages(problem)
    else:
        yield _encodable(problems)


def _encodable(message: object) -> str:
    # A message may quote the request, and JSON can spell a lone surrogate, which UTF-8 cannot.
    return str(message).encode(errors="backslashreplace").decode()
