"""The figures of one scrape. docs/hosting.md says what each means, and when to worry."""

from collections.abc import Iterator
from datetime import datetime
from itertools import accumulate

from django.db import Error, connection
from django.db.models import Count, Min, Model, QuerySet
from django.utils import timezone
from prometheus_client import Metric
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily
from prometheus_client.registry import Collector
from redis import RedisError

from accounts.notifications.outbox_models import Delivery, Notice
from games.models import Heartbeat, Match
from games.workers import metrics
from lobby.live import heartbeats


class Readings(Collector):
    def collect(self) -> Iterator[Metric]:
        yield from _of_this_process()
        # An outage is when the figures above are wanted most, so it must not fail the scrape.
        try:
            of_the_site = list(_of_the_site())
        except (Error, RedisError):
            of_the_site = []
        finally:
            connection.close()
        yield _gauge("services_up", "Whether the site's figures could be read.", bool(of_the_site))
        yield from of_the_site


def _of_this_process() -> Iterator[Metric]:
    yield _gauge("sockets", "Sockets that are in a room, in this process.", heartbeats.count())
    times = _histogram("move", "From reading a move to its acknowledgement.", metrics.move_times)
    yield times
    moves = next(sample.value for sample in times.samples if sample.name.endswith("_count"))
    yield CounterMetricFamily("meldhall_moves", "Moves that this process acknowledged.", moves)


def _of_the_site() -> Iterator[Metric]:
    now = timezone.now()

    def age(moment: datetime | None) -> float:
        return max(0, (now - moment).total_seconds()) if moment else 0

    yield _histogram("timer_lateness", "From a deadline to its serving.", metrics.timer_lateness)
    due, oldest = _backlog(Match.objects.filter(due_at__lte=now, deadline__lte=now), "deadline")
    yield _gauge("timers_overdue", "Deadlines that have passed and are not served.", due)
    yield _gauge("timers_overdue_seconds", "How long ago the oldest of them passed.", age(oldest))
    if swept := Heartbeat.objects.values_list("at", flat=True).first():
        yield _gauge("sweep_age_seconds", "The time since the last sweep.", age(swept))

    notices, first_notice = _backlog(Notice.objects.filter(due_at__lte=now))
    deliveries, first_delivery = _backlog(Delivery.objects.filter(due_at__lte=now))
    waited = max(age(first_notice), age(first_delivery))
    yield _gauge("outbox_backlog", "Notifications that wait for a sender.", notices + deliveries)
    yield _gauge("outbox_backlog_seconds", "How long the oldest of them has waited.", waited)
    retrying = Delivery.objects.filter(due_at__isnull=False, failures__gt=0).count()
    yield _gauge("outbox_retrying", "Notifications that failed and will be tried again.", retrying)


def _backlog(rows: QuerySet[Model], since: str = "due_at") -> tuple[int, datetime | None]:
    found = rows.aggregate(count=Count("pk"), oldest=Min(since))
    return found["count"], found["oldest"]


def _gauge(name: str, meaning: str, value: float) -> Metric:
    return GaugeMetricFamily(f"meldhall_{name}", meaning, value)


def _histogram(name: str, meaning: str, durations: metrics.Durations) -> Metric:
    counts = durations.counts()
    totals = accumulate(counts.get(bucket, 0) for bucket in durations.buckets)
    return HistogramMetricFamily(
        f"meldhall_{name}_seconds",
        meaning,
        buckets=list(zip(durations.buckets, totals, strict=True)),
        sum_value=counts.get(metrics.SUM, 0) / 1e6,
    )
