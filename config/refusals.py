"""The one error that services raise for a request that they will not carry out."""

from http import HTTPStatus

from django.utils.functional import Promise


class Refused(Exception):
    """`code` is for programs and never changes; `detail` is a translated sentence for people."""

    def __init__(self, code: str, detail: str | Promise, status: HTTPStatus = HTTPStatus.CONFLICT) -> None:
        super().__init__(detail)
        self.code = code
        self.detail = str(detail)
        self.status = status
