"""Long work gives way to players' commands, since a process runs one thread's Python at a time."""

import threading
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Final, TypeVar

from django.db import connection

LONGEST_WAIT_SECONDS: Final = 0.015
# For the event loop to send what the step gave it.
SHORTEST_REST_SECONDS: Final = 0.002

Step = TypeVar("Step")

_commands: set[object] = set()
_is_clear = threading.Event()
_is_clear.set()


@contextmanager
def taken() -> Iterator[None]:
    """Held on the event loop while a command is carried out."""
    _commands.add(command := object())
    _is_clear.clear()
    try:
        yield
    finally:
        _commands.remove(command)
        if not _commands:
            _is_clear.set()


def is_taken() -> bool:
    return not _is_clear.is_set()


def giving_way(steps: Iterable[Step]) -> Iterator[Step]:
    """Rests for as long as each step worked, and then waits a little for a gap between commands."""
    for step in steps:
        began = time.thread_time()
        yield step
        if not connection.in_atomic_block:  # A command may be waiting for its locks.
            time.sleep(max(SHORTEST_REST_SECONDS, time.thread_time() - began))
            _is_clear.wait(LONGEST_WAIT_SECONDS)
