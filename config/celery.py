"""The Celery application of the full stack: beat sends the sweep and timers, workers run them."""

import os
import ssl
from typing import Any

from celery import Celery, signals
from django.conf import settings
from django.db import close_old_connections
from kombu import Queue

from config import backends
from games.workers import queues

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

SWEEP_TASK = "meldhall.sweep"
CLEAN_UP_TASK = "meldhall.clean_up"
TIMERS_TASK = "meldhall.serve_timers"
CONNECTION_SECONDS = 300

app = Celery("meldhall", task_cls="games.workers.time_limits:LimitedTask")
app.set_default()  # For the threads of a web process, which send rivals their turns.
app.conf.update(
    broker_url=settings.REDIS_URL,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    # Celery alone would not check the certificate.
    broker_use_ssl=settings.REDIS_URL.startswith("rediss:")
    and {"ssl_cert_reqs": ssl.CERT_REQUIRED},
    task_default_queue=queues.SWEEPS,
    # A worker takes from its queues in turn, so a crowd in one cannot hold the sweep up.
    task_queues=[Queue(name) for name in (*queues.PROMPT, queues.RIVALS)],
    imports=[
        "games.actions.rival_turns",
        "games.replays.backlog",
        "lobby.upkeep.notifying",
        "lobby.upkeep.timers",
    ],
    # Celery would reconnect to Postgres for every task, which costs more than most of them do.
    CELERY_DB_REUSE_MAX=10_000,
    task_ignore_result=True,
    worker_concurrency=settings.WORKER_PROCESSES,
    worker_prefetch_multiplier=1,
    # The schedule has nothing to remember, so it needs no file.
    beat_scheduler="games.workers.queues:ReplacingScheduler",
    beat_schedule={
        # A message that a busy worker has fetched ahead is soon out of date.
        "sweep": {"task": SWEEP_TASK, "schedule": 1.0, "options": {"expires": 2}},
        "timers": {
            "task": TIMERS_TASK,
            "schedule": 0.25,
            "options": {"expires": 2, "queue": queues.TIMERS},
        },
        "clean up": {"task": CLEAN_UP_TASK, "schedule": 600.0, "options": {"expires": 600}},
    },
)


@app.task(name=SWEEP_TASK, time_limit=60)
def sweep() -> int:
    from lobby.upkeep.sweep import sweep as sweep_once

    return sweep_once()


@app.task(name=CLEAN_UP_TASK, time_limit=300)
def clean_up() -> None:
    from lobby.upkeep import cleanup

    cleanup.clean_up()


@signals.worker_init.connect
def connect_without_a_pool(**_: Any) -> None:
    """A pool's threads and sockets do not survive the worker's fork."""
    backends.drop_pool(settings.DATABASES["default"])
    settings.DATABASES["default"]["CONN_MAX_AGE"] = CONNECTION_SECONDS


@signals.task_prerun.connect
def check_the_kept_connection(task: Any, **_: Any) -> None:
    """As Django does between requests: one that is old or broken is replaced."""
    if not task.request.is_eager:
        close_old_connections()


@signals.setup_logging.connect
def keep_djangos_logging(**_: Any) -> None:
    """Celery leaves logging alone when this signal has a receiver."""
