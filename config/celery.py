"""The Celery application of the full stack: beat sends the sweep each second, a worker runs it."""

import os
import ssl
from typing import Any

from celery import Celery, signals
from django.conf import settings
from kombu import Queue

from config import backends

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

SWEEP_TASK = "meldhall.sweep"
CLEAN_UP_TASK = "meldhall.clean_up"

app = Celery("meldhall", task_cls="games.workers.time_limits:LimitedTask")
app.set_default()  # For the threads of a web process, which send rivals their turns.
app.conf.update(
    broker_url=settings.REDIS_URL,
    broker_connection_retry_on_startup=True,
    broker_connection_max_retries=None,
    # Celery alone would not check the certificate.
    broker_use_ssl=settings.REDIS_URL.startswith("rediss:")
    and {"ssl_cert_reqs": ssl.CERT_REQUIRED},
    task_default_queue="meldhall",
    # A worker takes from its queues in turn, so a crowd of rivals cannot hold the sweep up.
    task_queues=[Queue("meldhall"), Queue("meldhall-rivals"), Queue("meldhall-notices")],
    imports=["games.actions.rival_turns", "lobby.upkeep.notifying"],
    task_ignore_result=True,
    worker_concurrency=settings.WORKER_PROCESSES,
    worker_prefetch_multiplier=1,
    # The schedule has nothing to remember, so it needs no file.
    beat_scheduler="games.workers.queues:ReplacingScheduler",
    beat_schedule={
        # A message that a busy worker has fetched ahead is soon out of date.
        "sweep": {"task": SWEEP_TASK, "schedule": 1.0, "options": {"expires": 2}},
        "clean up": {"task": CLEAN_UP_TASK, "schedule": 600.0, "options": {"expires": 600}},
    },
)


@app.task(name=SWEEP_TASK, time_limit=60)
def sweep() -> None:
    from lobby.upkeep.sweep import sweep as sweep_once

    sweep_once()


@app.task(name=CLEAN_UP_TASK, time_limit=300)
def clean_up() -> None:
    from lobby.upkeep import cleanup

    cleanup.clean_up()


@signals.worker_init.connect
def connect_without_a_pool(**_: Any) -> None:
    """A pool's threads and sockets do not survive the worker's fork."""
    backends.drop_pool(settings.DATABASES["default"])


@signals.setup_logging.connect
def keep_djangos_logging(**_: Any) -> None:
    """Celery leaves logging alone when this signal has a receiver."""
