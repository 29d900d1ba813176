"""What every template knows about this site."""

from functools import partial
from typing import Any, Final

from django.conf import settings
from django.http import HttpRequest
from django.utils.html import format_html_join

from accounts import languages
from accounts.choices import FACE_NAMES
from accounts.preferences import of_request
from config import invocation

STYLED_PREFERENCES: Final = ("tile_size", "contrast", "colours", "felt", "motion")


def site(_request: HttpRequest) -> dict[str, dict[str, Any]]:
    return {
        "site": {
            "leaderboards": settings.LEADERBOARDS,
            "guest_play": settings.GUEST_PLAY,
            # Functions, which only a template that shows them calls.
            "reset_command": partial(invocation.public_command, "manage", "reset_password", "NAME"),
            "variables": invocation.given_variables,
        }
    }


def preferences(request: HttpRequest) -> dict[str, Any]:
    """As functions, so that a template that shows none of them does not look the visitor up."""
    return {
        "preferences": partial(of_request, request),
        "preference_attributes": partial(_preference_attributes, request),
        "language_choice": partial(languages.choice_in, request),
        "faces_to_pick": FACE_NAMES,
    }


def _preference_attributes(request: HttpRequest) -> str:
    """For <html>, so that the first paint is already in the visitor's own style."""
    values = of_request(request)
    pairs = [(name.replace("_", "-"), values[name]) for name in STYLED_PREFERENCES]
    return format_html_join(" ", 'data-{}="{}"', pairs)
