"""Live, or by the day: the answer to every question about absence."""

from dataclasses import dataclass
from datetime import timedelta
from typing import Final, Literal

DAY: Final = 24 * 60 * 60
DAY_SECONDS: Final = (DAY, 3 * DAY)


@dataclass(frozen=True)
class Pace:
    key: Literal["live", "days"]
    minds_absence: bool
    """With nobody here the clock stops, and whoever goes loses their seat, role and votes."""
    has_short_waits: bool
    """A game may give a wait a time of its own, as a Mob has, in place of a turn's."""
    deals_at_once: bool
    longest_pause: timedelta
    """In a rated match."""
    invite_life: timedelta | None = None
    """How long a lobby that nobody visits stays open, where the clean-up does not decide."""
    most_going: int | None = None
    tells_of_turns: bool = False
    warning: timedelta | None = None
    """How long before a deadline its player is reminded."""
    recaps: bool = False


LIVE: Final = Pace(
    "live",
    minds_absence=True,
    has_short_waits=True,
    deals_at_once=False,
    longest_pause=timedelta(minutes=10),
)
BY_THE_DAY: Final = Pace(
    "days",
    minds_absence=False,
    has_short_waits=False,
    deals_at_once=True,
    longest_pause=timedelta(days=3),
    invite_life=timedelta(days=7),
    most_going=20,
    tells_of_turns=True,
    warning=timedelta(hours=4),
    recaps=True,
)


def pace_of(turn_seconds: int | None) -> Pace:
    return BY_THE_DAY if turn_seconds in DAY_SECONDS else LIVE
