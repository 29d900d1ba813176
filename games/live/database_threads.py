"""Database work for async code. Channels' own helper has one thread, which one lock can stall."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Final, ParamSpec, TypeVar

from asgiref.sync import SyncToAsync
from channels.db import DatabaseSyncToAsync
from django.conf import settings

Params = ParamSpec("Params")
Result = TypeVar("Result")

_POOL: Final = ThreadPoolExecutor(max_workers=6, thread_name_prefix="database")


async def in_thread(
    work: Callable[Params, Result], *args: Params.args, **kwargs: Params.kwargs
) -> Result:
    # Postgres's connections go back to their pool. Reopening SQLite's would double a move's cost.
    wrapper = SyncToAsync if settings.EMBEDDED else DatabaseSyncToAsync
    run = wrapper(work, thread_sensitive=False, executor=_POOL)
    result: Result = await run(*args, **kwargs)
    return result
