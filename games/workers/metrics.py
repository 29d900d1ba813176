"""What a host's Prometheus is told. While MELDHALL_METRICS is unset, each call is one test."""

import logging
import threading
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping
from datetime import datetime
from functools import cache
from typing import Any, Final

from django.conf import settings
from django.db import transaction
from django.utils import timezone

logger = logging.getLogger(__name__)

SUM: Final = "microseconds"
SHARING_SECONDS: Final = 1.0


class Durations:
    """A histogram as plain counts, which several processes can add together."""

    def __init__(self, *bounds: float) -> None:
        self.bounds = bounds
        self.buckets = [*map(str, bounds), "+Inf"]
        self._counts = Counter[str]()
        self._lock = threading.Lock()

    def observe(self, seconds: float) -> None:
        bucket = self.buckets[bisect_left(self.bounds, seconds)]
        with self._lock:
            self._counts[bucket] += 1
            self._counts[SUM] += round(seconds * 1e6)

    def counts(self) -> Mapping[str, int]:
        with self._lock:
            return dict(self._counts)


class SiteDurations(Durations):
    """Added up in Redis on the full stack, where any worker's child may have served a timer."""

    def __init__(self, name: str, *bounds: float) -> None:
        super().__init__(*bounds)
        self.name = name
        self._will_share = False

    @property
    def key(self) -> str:
        return f"{settings.CACHES['default']['KEY_PREFIX']}:metrics:{self.name}"

    def observe(self, seconds: float) -> None:
        super().observe(seconds)
        with self._lock:
            if settings.EMBEDDED or self._will_share:
                return
            self._will_share = True
        # Later and in a thread, so that a burst costs one round trip and no timer waits for it.
        sharing = threading.Timer(SHARING_SECONDS, self._share)
        sharing.daemon = True
        sharing.start()

    def counts(self) -> Mapping[str, int]:
        if settings.EMBEDDED:
            return super().counts()
        return {bucket: int(count) for bucket, count in _redis().hgetall(self.key).items()}

    def _share(self) -> None:
        import redis

        with self._lock:
            counts, self._counts, self._will_share = self._counts, Counter(), False
        try:
            with _redis().pipeline() as together:
                for bucket, count in counts.items():
                    together.hincrby(self.key, bucket, count)
                together.execute()
        except redis.RedisError as error:
            logger.warning("Some metrics were dropped: %s", type(error).__name__)


move_times: Final = Durations(0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1.0, 2.5, 10.0)
timer_lateness: Final = SiteDurations(
    "timer-lateness", 0.25, 0.5, 1.0, 1.5, 2.0, 4.0, 8.0, 15.0, 60.0
)


def note_move(seconds: float) -> None:
    """A person's move was acknowledged, this long after its frame was read."""
    if settings.METRICS:
        move_times.observe(seconds)


def note_timer(deadline: datetime) -> None:
    """A deadline is being served. It counts once its transaction has committed."""
    if settings.METRICS:
        transaction.on_commit(
            lambda: timer_lateness.observe(max(0, (timezone.now() - deadline).total_seconds()))
        )


@cache
def _redis() -> Any:
    import redis

    return redis.Redis.from_url(
        settings.REDIS_URL, socket_connect_timeout=2, socket_timeout=2, decode_responses=True
    )
