"""Whether Postgres and Redis answer, asked on a new connection so that a busy pool is no outage."""

import asyncio
import logging
import time
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from typing import Final

import psycopg
import redis
from django.conf import settings
from django.db import connection

from config import pooler

logger = logging.getLogger(__name__)

PATIENCE_SECONDS: Final = 2
FRESH_SECONDS: Final = 0.25
_ONLY_CROWDED: Final = ("too many", "connection slots", "max_client_conn")


class Probe:
    """However many ask, the service gets one question at a time, and four a second at most."""

    def __init__(self, name: str, answers: Callable[[], bool], *, asks_first: bool = False) -> None:
        self.name, self.asks_first = name, asks_first
        self.was_down = False
        self._answers = answers
        # Its own thread, since the others may all be waiting for the service.
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="probe")
        self._asking: Future[None] | None = None
        self._fresh_until = 0.0

    async def is_down(self) -> bool:
        if self._asking is None or (self._asking.done() and time.monotonic() >= self._fresh_until):
            self._asking = self._thread.submit(self._ask)
        await asyncio.shield(asyncio.wrap_future(self._asking))
        return self.was_down

    def _ask(self) -> None:
        is_down = not self._answers()
        if is_down != self.was_down:
            logger.warning("%s does not answer." if is_down else "%s answers again.", self.name)
        self.was_down, self._fresh_until = is_down, time.monotonic() + FRESH_SECONDS


def _postgres_answers() -> bool:
    options = {**connection.get_connection_params(), "connect_timeout": PATIENCE_SECONDS}
    try:
        with closing(psycopg.connect(**options)) as client:
            return pooler.reaches_postgres(client, PATIENCE_SECONDS)
    except psycopg.Error as error:
        # A refused connection has no SQLSTATE to go by.
        return any(words in str(error) for words in _ONLY_CROWDED)


def _redis_answers() -> bool:
    try:
        with redis.Redis.from_url(
            settings.REDIS_URL,
            socket_connect_timeout=PATIENCE_SECONDS,
            socket_timeout=PATIENCE_SECONDS,
        ) as client:
            return bool(client.ping())
    except redis.RedisError:
        return False


FOR_PAGES: Final = [] if settings.EMBEDDED else [Probe("Postgres", _postgres_answers)]
# A socket subscribes without waiting for an answer, so a Redis that hangs would leave it deaf.
FOR_SOCKETS: Final = (
    [] if settings.EMBEDDED else [*FOR_PAGES, Probe("Redis", _redis_answers, asks_first=True)]
)
