"""What every template knows about this site."""

from django.conf import settings
from django.http import HttpRequest


def site(_request: HttpRequest) -> dict[str, dict[str, bool]]:
    return {"site": {"leaderboards": settings.LEADERBOARDS, "guest_play": settings.GUEST_PLAY}}
