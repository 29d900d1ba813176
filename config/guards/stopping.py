"""Lets the pages that are being served finish before the server stops.

A page's thread waits on the event loop. If the loop stopped first, the process could never exit.
"""

import asyncio
from typing import Any, Final

from config.guards.watchdog import Application

SECONDS_TO_FINISH: Final = 5  # The supervisor allows a process twice that.

_serving: set[asyncio.Future[None]] = set()
_stopping = asyncio.Event()


def seen_through(pages: Application) -> Application:
    async def serving(scope: Any, receive: Any, send: Any) -> None:
        if _stopping.is_set():
            return  # Its connection is about to be closed.
        page = asyncio.ensure_future(pages(scope, receive, send))
        _serving.add(page)
        page.add_done_callback(_serving.discard)
        await asyncio.shield(page)  # Daphne cancels every request as it stops.

    return serving


async def finish_pages() -> None:
    _stopping.set()
    if _serving:
        await asyncio.wait(_serving, timeout=SECONDS_TO_FINISH)
