"""The queue for a file's one write lock.

SQLite has none. A writer that finds the lock taken sleeps for up to 100 ms and looks again, and so
can lose to later writers any number of times.
"""

import threading
from collections import deque


class Writers:
    """A lock that is handed to whoever has waited longest, so that a busy thread starves nobody."""

    def __init__(self) -> None:
        self._guard = threading.Lock()
        self._is_taken = False
        self._waiting: deque[threading.Lock] = deque()

    def enter(self, seconds: float) -> bool:
        """False if the turn did not come in that time."""
        with self._guard:
            if not self._is_taken:
                self._is_taken = True
                return True
            ticket = threading.Lock()
            ticket.acquire()
            self._waiting.append(ticket)
        try:
            return ticket.acquire(timeout=seconds) or not self._withdraw(ticket)
        except BaseException:  # Ctrl-C, after which a command may still have to write.
            if not self._withdraw(ticket):
                self.leave()
            raise

    def leave(self) -> None:
        with self._guard:
            if self._waiting:
                self._waiting.popleft().release()
            else:
                self._is_taken = False

    def _withdraw(self, ticket: threading.Lock) -> bool:
        """False if its turn has come meanwhile."""
        with self._guard:
            if is_waiting := ticket in self._waiting:
                self._waiting.remove(ticket)
            return is_waiting
