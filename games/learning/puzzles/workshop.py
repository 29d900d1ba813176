"""Making puzzles in a web process, without keeping it from its rooms."""

import threading
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Final

from django.utils import timezone

from games.engine.refusal import Refusal, gettext_noop

MOST_WAITING: Final = 8
EFFORT_A_MINUTE: Final = 2_000_000
"""For one source: over a hundred puzzles, or a few seconds of work."""


class Busy(Refusal):
    def __init__(self) -> None:
        super().__init__(
            "busy", gettext_noop("Many puzzles are being made just now. Try again in a moment.")
        )


class Workshop:
    """One puzzle at a time, and a share for each source. Each web process has its own."""

    def __init__(self) -> None:
        self._bench = threading.Lock()
        self._places = threading.BoundedSemaphore(1 + MOST_WAITING)
        self._minute = 0
        self._spent: Counter[str] = Counter()

    @contextmanager
    def turn(self) -> Iterator[None]:
        """The wait is short, since the queue is, and the work on each puzzle is bounded."""
        if not self._places.acquire(blocking=False):
            raise Busy
        try:
            with self._bench:
                yield
        finally:
            self._places.release()

    def require_share(self, source: str) -> None:
        minute = int(timezone.now().timestamp()) // 60
        if minute != self._minute:
            self._minute, self._spent = minute, Counter()
        if self._spent[source] >= EFFORT_A_MINUTE:
            raise Busy

    def charge(self, source: str, effort: int) -> None:
        self._spent[source] += effort
