"""What day it is for a player. Their browser tells its zone in a cookie."""

from datetime import UTC, date, timedelta
from typing import Final

from django.http import HttpRequest
from django.utils import timezone

COOKIE: Final = "meldhall_zone"
"""Minutes ahead of UTC. static/js/learning/puzzle_day.js sets it."""
WESTMOST, EASTMOST = -12 * 60, 14 * 60


def today_for(request: HttpRequest) -> date:
    try:
        minutes = int(request.COOKIES.get(COOKIE, "0"))
    except ValueError:
        minutes = 0
    return _today_at(min(max(minutes, WESTMOST), EASTMOST))


def latest_today() -> date:
    """No later day has begun anywhere."""
    return _today_at(EASTMOST)


def earliest_today() -> date:
    return _today_at(WESTMOST)


def _today_at(minutes: int) -> date:
    return (timezone.now().astimezone(UTC) + timedelta(minutes=minutes)).date()
