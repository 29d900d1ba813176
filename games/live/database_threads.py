"""Database work for async code. Channels' own helper has one thread, which one lock can stall."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import copy_context
from functools import partial
from typing import Any, Final, ParamSpec, TypeVar

from django.conf import settings
from django.db import close_old_connections

Params = ParamSpec("Params")
Result = TypeVar("Result")

_POOL: Final = ThreadPoolExecutor(max_workers=6, thread_name_prefix="database")


async def in_thread(
    work: Callable[Params, Result], *args: Params.args, **kwargs: Params.kwargs
) -> Result:
    job = partial(copy_context().run, _run, partial(work, *args, **kwargs))
    result: Result = await asyncio.get_running_loop().run_in_executor(_POOL, job)
    return result


def _run(work: Callable[[], Any]) -> Any:
    try:
        return work()
    finally:
        # Postgres's connection goes back to its pool. Reopening SQLite's doubles a move's cost.
        if not settings.EMBEDDED:
            close_old_connections()
