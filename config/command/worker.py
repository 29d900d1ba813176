"""`meldhall worker`: two Celery workers, so that no timer waits behind a rival or a review."""

import multiprocessing
import os
import signal
import sys
import threading
import time
from collections.abc import Sequence
from typing import Any, Final

from celery import signals

from config.celery import app
from config.command import banner, services
from config.command.loading import load_django
from games.workers import queues

# macOS does not let a forked process use its system libraries.
CAN_FORK: Final = sys.platform != "darwin"
# Each polls the other, because a pipe between the two would be held open by their pools.
WATCH_SECONDS: Final = 0.5


def run() -> None:
    """They start and stop together, so whatever restarts this process restarts both."""
    services.close_database()
    context: Any = multiprocessing.get_context("fork" if CAN_FORK else "spawn")
    thinker = context.Process(target=_think, args=[os.getpid()], name="rivals")
    thinker.start()
    told_to_stop, bereft = threading.Event(), threading.Event()

    def stop_both(**_: Any) -> None:
        told_to_stop.set()
        thinker.terminate()

    def follow_thinker() -> None:
        while not told_to_stop.wait(WATCH_SECONDS):
            if not thinker.is_alive() and not told_to_stop.is_set():
                bereft.set()
                os.kill(os.getpid(), signal.SIGTERM)
                return

    def announce(**_: Any) -> None:
        threading.Thread(target=follow_thinker, name="rivals-watch", daemon=True).start()
        banner.say("The Celery worker is running.")

    signals.worker_shutting_down.connect(stop_both, weak=False)
    signals.worker_ready.connect(announce, weak=False)
    try:
        _work("celery", queues.PROMPT)
    finally:
        stop_both()
        thinker.join()
    if bereft.is_set():
        sys.exit("meldhall: The rivals' worker ended, so this one was stopped.")


def _think(parent_id: int) -> None:
    def follow_parent() -> None:
        while os.getppid() == parent_id:
            time.sleep(WATCH_SECONDS)
        os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=follow_parent, name="orphan-watch", daemon=True).start()
    if not CAN_FORK:
        load_django()
    _work("rivals", [queues.RIVALS])


def _work(name: str, listens_to: Sequence[str]) -> None:
    options = [
        f"--hostname={name}@%h",
        f"--queues={','.join(listens_to)}",
        f"--pool={'prefork' if CAN_FORK else 'threads'}",
        *("--without-gossip", "--without-heartbeat", "--without-mingle"),
    ]
    app.start(["--quiet", "worker", *options])
