"""A moment inside a sentence, in the one form that pages find and put in the reader's zone."""

import re
from datetime import UTC, datetime
from typing import Final

STAMP: Final = re.compile(r"(\d{4}-\d\d-\d\d \d\d:\d\d UTC)", re.ASCII)
"""static/js/lib/times.js has the same pattern."""

_FORMAT: Final = "%Y-%m-%d %H:%M UTC"


def stamp(moment: datetime) -> str:
    return moment.astimezone(UTC).strftime(_FORMAT)


def read_stamp(text: str) -> datetime | None:
    try:
        return datetime.strptime(text, _FORMAT).replace(tzinfo=UTC)
    except ValueError:
        return None
