"""Database work for async code. Channels' own helper has one thread, which one lock can stall."""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Final, ParamSpec, TypeVar

from channels.db import DatabaseSyncToAsync

Params = ParamSpec("Params")
Result = TypeVar("Result")

_POOL: Final = ThreadPoolExecutor(max_workers=6, thread_name_prefix="database")


async def in_thread(
    work: Callable[Params, Result], *args: Params.args, **kwargs: Params.kwargs
) -> Result:
    run = DatabaseSyncToAsync(work, thread_sensitive=False, executor=_POOL)
    result: Result = await run(*args, **kwargs)
    return result
