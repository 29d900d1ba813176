"""Each request is answered in its visitor's language."""

from contextlib import suppress

from django.conf import settings
from django.db import Error
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.cache import patch_vary_headers

from accounts import guests, languages, preferences
from accounts.models import User
from config.guards.bare_pages import NEED_NO_DATABASE
from config.security import Handler


def follow_browser(get_response: Handler) -> Handler:
    """By the cookie and the headers alone, so that whatever is refused early has a language."""

    def middleware(request: HttpRequest) -> HttpResponse:
        with translation.override(_language_of(request, None)):
            response = get_response(request)
            response.setdefault("Content-Language", translation.get_language())
        patch_vary_headers(response, ["Accept-Language", "Cookie"])
        return response

    return middleware


def follow_user(get_response: Handler) -> Handler:
    """What a user chose on any device beats this browser's cookie."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path.startswith(NEED_NO_DATABASE):
            return get_response(request)
        before = None
        with suppress(Error):  # The view meets the same outage, and is answered for.
            before = guests.visitor(request)
        translation.activate(_language_of(request, before))
        response = get_response(request)
        if response.status_code < 500 and settings.LANGUAGE_COOKIE_NAME not in response.cookies:
            # The view may have made a guest, or signed somebody in or out.
            if user := guests.visitor(request):
                with suppress(Error):  # The answer stands, and the next request tries again.
                    _keep_with(user, request, response)
            elif before and languages.in_cookie(request):
                languages.keep_in_cookie(response, languages.AS_BROWSER)
        return response

    return middleware


def _language_of(request: HttpRequest, user: User | None) -> str:
    accepted = request.headers.get("Accept-Language", "")
    return languages.of_visitor(user, languages.in_cookie(request), accepted)


def _keep_with(user: User, request: HttpRequest, response: HttpResponse) -> None:
    """Writes only when something has changed."""
    cookie = languages.in_cookie(request)
    if languages.CHOSEN not in user.preferences and languages.is_spoken(cookie):
        preferences.choose(user, {languages.CHOSEN: cookie}, overrule=False)
    if accepted := request.headers.get("Accept-Language"):
        seen = languages.of_browser(accepted)
        if seen != user.preferences.get(languages.LAST_SEEN, settings.LANGUAGE_CODE):
            preferences.choose(user, {languages.LAST_SEEN: seen})
    if (choice := languages.choice_of(user, cookie)) != languages.choice_of(None, cookie):
        languages.keep_in_cookie(response, choice)
