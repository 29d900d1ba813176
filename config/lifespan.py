"""What happens when Daphne starts and stops serving. It sends no ASGI lifespan events."""

import asyncio
import gc
import logging
import os
import sys
from typing import Any, Final

import daphne.server
from daphne.http_protocol import HTTPFactory
from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.urls import get_resolver
from twisted.internet.defer import Deferred

from config import data_folder
from config.guards import body_limit, socket_limits, stopping
from games.live import broadcast
from lobby.upkeep.sweep import sweep_forever

logger = logging.getLogger(__name__)
reactor = daphne.server.reactor

# A full collection walks every socket's objects, so few may grow old and it must be rare.
COLLECT_AFTER: Final = (4000, 2, 100)
# The event loop waits this long for a busy thread after each system call. Python's own is 5 ms.
THREAD_TURN_SECONDS: Final = 0.001


def schedule() -> None:
    """Only a process that serves runs the reactor, so merely importing starts nothing."""
    reactor.callLater(0, _on_start)


def _on_start() -> None:
    try:
        _set_limits()
        broadcast.send_from_this_loop()
        reactor.addSystemEventTrigger("before", "shutdown", _finish_pages)
        if settings.EMBEDDED:
            data_folder.lock(settings.DATA_DIR)
            _start_sweeping()
        _serve_metrics()
        _freeze_what_is_loaded()
        gc.set_threshold(*COLLECT_AFTER)
        sys.setswitchinterval(THREAD_TURN_SECONDS)
    # Twisted would swallow the error, SystemExit too, and go on serving.
    except ImproperlyConfigured as error:
        logger.critical("%s", error)
        os._exit(1)
    except Exception:
        logger.exception("Meldhall could not start.")
        os._exit(1)


def _set_limits() -> None:
    """Found through the reactor, so that they hold under a plain `daphne` command too."""
    for port in reactor.getReaders():
        if isinstance(factory := getattr(port, "factory", None), HTTPFactory):
            body_limit.install(factory)
            socket_limits.install(factory.server.ws_factory)


def _finish_pages() -> Deferred[None]:
    return Deferred.fromFuture(asyncio.ensure_future(stopping.finish_pages()))


def _start_sweeping() -> None:
    # On the server's own loop, because the in-memory channel layer is not thread-safe.
    sweeping = asyncio.get_running_loop().create_task(sweep_forever())

    def stop() -> Deferred[Any]:
        sweeping.cancel()
        return Deferred.fromFuture(asyncio.gather(sweeping, return_exceptions=True))

    reactor.addSystemEventTrigger("before", "shutdown", stop)


def _serve_metrics() -> None:
    if settings.METRICS:
        from config.metrics import endpoint

        endpoint.serve(settings.METRICS)


def _freeze_what_is_loaded() -> None:
    """Spare every later garbage collection the walk over all of Django, which stalls each room."""
    _ = get_resolver().reverse_dict  # Imports every view, and spares the first page that wait.
    gc.freeze()
