"""Which language a person reads: the one that they chose, or else their browser's."""

from typing import Final

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.translation import get_supported_language_variant
from django.utils.translation.trans_real import parse_accept_lang_header

from accounts import guests
from accounts.models import User

AS_BROWSER: Final = "browser"
CHOSEN: Final = "language"
LAST_SEEN: Final = "browser_language"
"""These two are keys of `User.preferences`."""

_FORMER_CODES: Final = {"iw": "he"}  # Some Android browsers still send it.


def is_spoken(code: object) -> bool:
    return any(code == spoken for spoken, _name in settings.LANGUAGES)


def of_browser(accept_language: str) -> str:
    """The first that we speak in any variety: `de-CH` reads German, and `pt` Brazil's."""
    for code, _weight in parse_accept_lang_header(accept_language):
        try:
            return get_supported_language_variant(_FORMER_CODES.get(code.split("-")[0], code))
        except LookupError:
            continue
    return settings.LANGUAGE_CODE


def choice_of(user: User | None, cookie: str) -> str:
    """A language, or `AS_BROWSER`. The cookie speaks for whoever has never chosen as a user."""
    choice = user.preferences.get(CHOSEN, cookie) if user else cookie
    return choice if is_spoken(choice) else AS_BROWSER


def of_visitor(user: User | None, cookie: str, accept_language: str) -> str:
    choice = choice_of(user, cookie)
    return of_browser(accept_language) if choice == AS_BROWSER else choice


def of_recipient(user: User, otherwise: str = "") -> str:
    """For mail and pushes, which are written while their reader is away."""
    known = (user.preferences.get(CHOSEN), user.preferences.get(LAST_SEEN), otherwise)
    return next((str(code) for code in known if is_spoken(code)), settings.LANGUAGE_CODE)


def choice_in(request: HttpRequest) -> str:
    # A request that is refused early has not been told its user.
    user = guests.visitor(request) if hasattr(request, "user") else None
    return choice_of(user, in_cookie(request))


def in_cookie(request: HttpRequest) -> str:
    return request.COOKIES.get(settings.LANGUAGE_COOKIE_NAME, "")


def keep_in_cookie(response: HttpResponse, choice: str) -> None:
    """A user has it too, for the pages that are served without the database."""
    if choice == AS_BROWSER:
        response.delete_cookie(settings.LANGUAGE_COOKIE_NAME, samesite="Lax")
        return
    response.set_cookie(
        settings.LANGUAGE_COOKIE_NAME,
        choice,
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
