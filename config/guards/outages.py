"""Answering 503 when a page fails because Postgres or Redis is down."""

import logging
import sys
from typing import Final

import redis
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.views import defaults

from config.guards.bare_pages import bare_page
from lobby.live.passing_errors import may_pass

logger = logging.getLogger(__name__)

RETRY_SECONDS: Final = 5
_REDIS_OUTAGES: Final = (
    redis.ConnectionError,
    redis.TimeoutError,
    redis.ReadOnlyError,
    redis.OutOfMemoryError,
)


def is_outage(error: BaseException | None) -> bool:
    """Whether the same request may well succeed later."""
    return error is not None and (may_pass(error) or isinstance(error, _REDIS_OUTAGES))


def unavailable(method: str | None, accept_language: str, cookies: str = "") -> HttpResponse:
    response = bare_page(
        "503.html", 503, accept_language, cookies=cookies, can_reload=method == "GET"
    )
    response["Retry-After"] = RETRY_SECONDS
    return response


class AnswerOutages(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not is_outage(error):
            return None
        logger.warning("A page could not be served: %r", error)
        response = _unavailable_for(request)
        # Or Django would log its path, which can be a secret.
        response._has_been_logged = True  # type: ignore[attr-defined]
        return response


def server_error(request: HttpRequest) -> HttpResponse:
    """Django's last resort, which is all that sees a failure in a middleware."""
    if is_outage(sys.exception()):
        return _unavailable_for(request)
    return defaults.server_error(request)


def _unavailable_for(request: HttpRequest) -> HttpResponse:
    sent = request.headers
    return unavailable(request.method, sent.get("Accept-Language", ""), sent.get("Cookie", ""))
