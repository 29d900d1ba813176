"""When a match that nobody plays is closed."""

from datetime import datetime, timedelta
from typing import Final

from games.models import Match

ABANDONED_AFTER: Final = timedelta(days=30)


def lapses_at(match: Match) -> datetime | None:
    can_lapse = match.is_playing and not (match.kept or match.refereed)
    return match.touched_at + ABANDONED_AFTER if can_lapse else None
