"""What every template knows about this site."""

from functools import partial
from typing import Any

from django.conf import settings
from django.http import HttpRequest

from config import invocation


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
