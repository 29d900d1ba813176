"""Pages that need neither the session nor the database, so any layer can answer with one."""

from typing import Final

from django.conf import settings
from django.http import HttpResponse, parse_cookie
from django.template.loader import render_to_string
from django.utils import translation

from accounts import languages
from config.security import POLICY

# What a browser fetches beside a page, and the health check, which reports an outage its own way.
NEED_NO_DATABASE: Final = (
    "/healthz",
    "/translations.js",
    "/manifest.webmanifest",
    "/service-worker.js",
    "/offline/",
)


def bare_page(
    template: str, status: int, accept_language: str, *, cookies: str = "", **context: object
) -> HttpResponse:
    """`accept_language` and `cookies` are the request's headers."""
    chosen = parse_cookie(cookies).get(settings.LANGUAGE_COOKIE_NAME, "")
    with translation.override(languages.of_visitor(None, chosen, accept_language)):
        response = HttpResponse(render_to_string(template, context), status=status)
    response["Content-Length"] = len(response.content)
    response["Content-Security-Policy"] = POLICY
    response["Cache-Control"] = "no-store"
    return response
