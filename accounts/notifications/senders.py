"""The threads that send. Each channel has its own, so a service that hangs holds up only those."""

import logging
import threading
from typing import Final

from django.db import connections

from accounts.notifications import sending
from accounts.notifications.channels import CHANNELS

logger = logging.getLogger(__name__)

THREADS_A_CHANNEL: Final = 4

_free: Final = {name: threading.BoundedSemaphore(THREADS_A_CHANNEL) for name in CHANNELS}


def wake(channel: str) -> None:
    """Set one more thread to work, if the channel has one to spare. It never waits."""
    if not _free[channel].acquire(blocking=False):
        return
    try:
        # A daemon, so that no hang holds up a shutdown. Its lease runs out, and another sends.
        threading.Thread(target=_work, args=[channel], name=f"send-{channel}", daemon=True).start()
    except RuntimeError:
        _free[channel].release()
        raise


def _work(channel: str) -> None:
    try:
        while delivery := sending.take(channel):
            sending.deliver(delivery)
    except Exception:
        logger.exception("Notices could not be sent by %s, and will be tried again.", channel)
    finally:
        _free[channel].release()
        connections.close_all()
