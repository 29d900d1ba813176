"""The three kinds of process. Each function returns when its process is told to stop."""

import contextlib
import resource
import sys
from functools import partial

from config.command import banner, services
from config.command.network import Listener

MAX_MESSAGE_BYTES = 64 * 1024
WANTED_OPEN_FILES = 10240  # The most that macOS grants.


def run_web(listener: Listener, *, supervised: bool) -> None:
    from daphne.endpoints import build_endpoint_description_strings
    from daphne.server import Server

    from config.asgi import application
    from lobby.upkeep import pulse

    allow_many_sockets()
    server = Server(
        application,
        endpoints=build_endpoint_description_strings(host=listener.address, port=listener.port),
        ready_callable=partial(banner.announce, listener, supervised=supervised),
        server_name="",  # The header came to 2 KB a page.
    )
    with pulse.beating():
        server.run()
    services.close_database()
    if server.abort_start:
        sys.exit(1)


def run_worker() -> None:
    from config.command import worker

    worker.run()


def run_beat() -> None:
    from celery.signals import beat_init

    from config.celery import app

    beat_init.connect(lambda **_: banner.say("Celery beat is running."), weak=False)
    app.start(["--quiet", "beat"])


def allow_many_sockets() -> None:
    """Each player holds a socket open, and macOS starts a process with room for 256 files."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = WANTED_OPEN_FILES if hard == resource.RLIM_INFINITY else min(WANTED_OPEN_FILES, hard)
    if 0 <= soft < wanted:
        with contextlib.suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
