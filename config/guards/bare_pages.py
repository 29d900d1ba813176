"""Pages that need neither the session nor the database, so any layer can answer with one."""

from django.http import HttpRequest, HttpResponse
from django.template.loader import render_to_string
from django.utils import translation

from config.security import POLICY


def bare_page(template: str, status: int, accept_language: str, **context: object) -> HttpResponse:
    with translation.override(_language_for(accept_language)):
        response = HttpResponse(render_to_string(template, context), status=status)
    response["Content-Length"] = len(response.content)
    response["Content-Security-Policy"] = POLICY
    response["Cache-Control"] = "no-store"
    return response


def _language_for(accept_language: str) -> str:
    request = HttpRequest()
    request.META["HTTP_ACCEPT_LANGUAGE"] = accept_language
    return translation.get_language_from_request(request)
