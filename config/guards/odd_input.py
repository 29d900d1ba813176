"""Keeps from the views what none of them should have to read."""

import codecs
from collections.abc import Callable
from typing import IO, Any, Final

from asgiref.sync import sync_to_async
from django.core.exceptions import BadRequest
from django.core.handlers.asgi import ASGIHandler
from django.core.handlers.exception import response_for_exception
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest, QueryDict
from django.utils.translation import gettext as _

Handler = Callable[[HttpRequest], HttpResponse]

# Python has others that yield lone surrogates, or no text at all.
CHARSETS: Final = frozenset({"utf-8", "ascii", "iso8859-1"})
PARSER_ERRORS: Final = (ValueError, LookupError, TypeError)


def refuse_unreadable(get_response: Handler) -> Handler:
    """Goes before the session's middleware. Postgres takes no NUL, even in a search.

    A NUL in a posted field is left to its form, which has an error of its own for it.
    """

    def middleware(request: HttpRequest) -> HttpResponse:
        # Not refused: the browser would send it again with every request.
        request.COOKIES = {
            name: value for name, value in request.COOKIES.items() if value.isprintable()
        }
        _mend_query(request)
        _read_form(request)
        request.path = request.path.replace("\0", "\ufffd")
        request.path_info = request.path_info.replace("\0", "\ufffd")
        return get_response(request)

    return middleware


def _mend_query(request: HttpRequest) -> None:
    """A NUL reads as any other byte that is no text does, so each page answers in its own way."""
    query = request.META.get("QUERY_STRING", "")
    mended = query.replace("\0", "%00").replace("%00", "%EF%BF%BD")
    if mended != query:
        request.META["QUERY_STRING"] = mended
        request.GET = QueryDict(mended)


def _read_form(request: HttpRequest) -> None:
    """Read it now, since Django's parsers let some of their errors out as they are."""
    try:
        if codecs.lookup(request.encoding or "utf-8").name not in CHARSETS:
            raise BadRequest("The charset is not UTF-8.")
        request.POST  # noqa: B018
    except (BadRequest, *PARSER_ERRORS) as error:
        # Or the error page would try to read it again.
        request.POST = QueryDict()
        raise BadRequest("The request's form cannot be read.") from error


class PagesHandler(ASGIHandler):
    """Django's handler, mended in two places that no middleware can reach."""

    async def _get_response_async(self, request: HttpRequest) -> Any:
        """Draw an error page in the request's own thread.

        Django would take a spare one. The page asks who is signed in, and that thread would then
        keep one of the pool's connections for good.
        """
        try:
            return await super()._get_response_async(request)  # type: ignore[misc]  # Private.
        except Exception as error:  # noqa: BLE001 - as Django does
            return await sync_to_async(response_for_exception)(request, error)

    def create_request(self, scope: Any, body_file: IO[bytes]) -> Any:
        """Content-Type is parsed here."""
        try:
            return super().create_request(scope, body_file)
        except PARSER_ERRORS:
            words = _("That request made no sense to us")
            return None, HttpResponseBadRequest(words, content_type="text/plain; charset=utf-8")
