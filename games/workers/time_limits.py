"""Time limits where there is no process to kill: Celery's thread pool, and the embedded server."""

import contextlib
import ctypes
import threading
from collections.abc import Callable
from concurrent.futures import Future, wait
from typing import TYPE_CHECKING, Any, TypeVar

from celery import Task
from celery.exceptions import TimeLimitExceeded
from celery.utils.log import current_process_index  # type: ignore[attr-defined]  # Not in stubs.
from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper

Result = TypeVar("Result")

if TYPE_CHECKING:
    AnyTask = Task[..., Any]
else:
    AnyTask = Task


class _OutOfTime(BaseException):
    """Not an Exception, which the work might catch and carry on."""


class LimitedTask(AnyTask):
    """Keeps `time_limit` on every pool. Celery keeps it only in the processes that it forks."""

    def __call__(self, *args: Any, **kwargs: Any) -> Any:
        is_in_a_worker = not (self.request.called_directly or self.request.is_eager)
        if self.time_limit and is_in_a_worker and current_process_index() is None:
            return run_within(self.time_limit, lambda: self.run(*args, **kwargs))
        return self.run(*args, **kwargs)


def run_within(seconds: float, work: Callable[[], Result]) -> Result:
    """Past the limit, the work is interrupted and its open transaction is rolled back.

    It has a thread of its own, so the caller is free again even if the work is stuck in a call
    that nothing interrupts.
    """
    outcome: Future[Result] = Future()
    databases: list[BaseDatabaseWrapper] = []
    finishing = threading.Lock()

    def attempt() -> None:
        try:
            databases.extend(connections.all())
            result = work()
            with finishing:
                outcome.set_result(result)
        except BaseException as error:  # noqa: BLE001  # The caller raises it.
            with finishing:
                outcome.set_exception(error)

    def run() -> None:
        try:
            with contextlib.suppress(_OutOfTime):
                attempt()
        finally:
            connections.close_all()

    thread = threading.Thread(target=run, name="limited", daemon=True)
    thread.start()
    wait([outcome], seconds)
    with finishing:
        is_late = not outcome.done()
        if is_late:
            _interrupt(thread)
    if is_late:
        for database in databases:
            _cancel_query(database.connection)
        raise TimeLimitExceeded(seconds)
    thread.join()
    return outcome.result()


def _interrupt(thread: threading.Thread) -> None:
    ctypes.pythonapi.PyThreadState_SetAsyncExc(
        ctypes.c_ulong(thread.ident or 0), ctypes.py_object(_OutOfTime)
    )


def _cancel_query(raw_connection: Any) -> None:
    # It may be unopened or just closed, or its server may be what is stuck.
    with contextlib.suppress(Exception):
        if hasattr(raw_connection, "interrupt"):
            raw_connection.interrupt()
        else:
            raw_connection.cancel_safe(timeout=5)
