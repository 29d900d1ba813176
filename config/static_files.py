"""Serves static files straight from their folders: compressed, and cached for good."""

import gzip
import re
from functools import lru_cache
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from whitenoise.middleware import WhiteNoiseMiddleware

from config.security import Handler
from config.stylesheet_bundles import with_imports

FOR_GOOD = "max-age=31536000,immutable"
COMPRESSIBLE_TYPES = ("text/", "image/svg+xml", "application/json", "application/manifest+json")
# Comments that begin a line, JSDoc anywhere, and indentation. A test holds this to a real parser.
_UNREAD = re.compile(rb"^ *(?://.*|/\*(?s:.*?)\*/)|/\*\* @(?s:.*?)\*/ ?|^ +", re.MULTILINE)


class StaticFilesMiddleware(WhiteNoiseMiddleware):  # type: ignore[misc]  # WhiteNoise has no types.
    def immutable_file_test(self, path: str, url: str) -> bool:
        # STATIC_URL holds a hash of every file, taken at start; in DEBUG they change after that.
        return not settings.DEBUG

    @staticmethod
    def serve(static_file: Any, request: HttpRequest) -> HttpResponse:
        """Answer in one piece: ASGI cannot stream WhiteNoise's files, and ours are small."""
        found = static_file.get_response(request.method, request.META)
        response = HttpResponse(status=found.status)
        del response["Content-Type"]
        for name, value in found.headers:
            response[name] = value
        if found.file is None:
            return response
        try:
            response.content = found.file.read()
        finally:
            found.file.close()
        response["Content-Length"] = len(response.content)
        is_whole = "Content-Range" not in response
        if is_whole and response["Content-Type"].startswith(COMPRESSIBLE_TYPES):
            _compress(request, response)
        return response


def drop_page_headers(get_response: Handler) -> Handler:
    """A file links to no other site, and this header on each of them came to 4 KB a page."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if response.status_code == HTTPStatus.OK and request.path.startswith(settings.STATIC_URL):
            del response["Referrer-Policy"]
        return response

    return middleware


def _compress(request: HttpRequest, response: HttpResponse) -> None:
    response["Vary"] = "Accept-Encoding"
    if "gzip" in request.headers.get("Accept-Encoding", ""):
        is_code = request.path.endswith((".js", ".css")) and not settings.DEBUG
        if is_code and request.path.endswith(".css"):
            response.content = with_imports(response.content, request.path)
        response.content = _packed(response.content, is_code=is_code)
        response["Content-Length"], response["Content-Encoding"] = len(response.content), "gzip"
        # A page has over a hundred files, whose addresses change when they do.
        del response["ETag"], response["Last-Modified"]
        if is_code:
            # Code is read in its page's encoding, and each byte here is sent a hundred times.
            response["Content-Type"] = response["Content-Type"].partition(";")[0]
            response["Cache-Control"] = FOR_GOOD


@lru_cache(maxsize=1024)
def _packed(content: bytes, *, is_code: bool) -> bytes:
    return gzip.compress(without_comments(content) if is_code else content, mtime=0)


def without_comments(code: bytes) -> bytes:
    """Types and remarks are a third of a script. Its lines keep their numbers."""
    return _UNREAD.sub(lambda found: b"\n" * found[0].count(b"\n"), code)
