"""Keeps Celery's queues short while no worker runs. Only a worker drops a message that expired."""

import contextlib
import functools
import json
from typing import Any, Final

import redis
from celery.beat import ScheduleEntry, Scheduler
from django.conf import settings

MOST_WAITING: Final = 1000

SWEEPS: Final = "meldhall"
TIMERS: Final = "meldhall-timers"
NOTICES: Final = "meldhall-notices"
RIVALS: Final = "meldhall-rivals"
PROMPT: Final = (SWEEPS, TIMERS, NOTICES)
"""Their tasks are short, and never wait for a search of the solver."""


class ReplacingScheduler(Scheduler):
    """Each message of the schedule takes the place of its like that still waits."""

    def apply_async(self, entry: ScheduleEntry, *args: Any, **kwargs: Any) -> Any:
        queue = (entry.options or {}).get("queue", self.app.conf.task_default_queue)
        withdraw(queue, str(entry.task))
        return super().apply_async(entry, *args, **kwargs)


def withdraw(queue: str, task: str) -> None:
    trim(queue)
    # If Redis is down, sending the next message says so.
    with contextlib.suppress(redis.RedisError):
        client = _client(settings.REDIS_URL)
        for message in client.lrange(queue, 0, -1):
            if json.loads(message).get("headers", {}).get("task") == task:
                client.lrem(queue, 1, message)


def trim(queue: str) -> None:
    """Keep the newest messages."""
    with contextlib.suppress(redis.RedisError):
        _client(settings.REDIS_URL).ltrim(queue, 0, MOST_WAITING - 1)


@functools.cache
def _client(url: str) -> Any:
    return redis.Redis.from_url(url, socket_connect_timeout=2, socket_timeout=2)
