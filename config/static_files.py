"""Serves static files straight from their folders: compressed, and cached for good."""

from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.views.decorators.gzip import gzip_page
from whitenoise.middleware import WhiteNoiseMiddleware

COMPRESSIBLE_TYPES = ("text/", "image/svg+xml", "application/json", "application/manifest+json")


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
            return gzip_page(lambda _request: response)(request)
        return response
