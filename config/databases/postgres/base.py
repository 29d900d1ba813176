"""The backend itself. Django looks for it under this name."""

import selectors
import time
from typing import Any, Final
from weakref import WeakKeyDictionary

import psycopg
from django.db.backends.postgresql import base
from psycopg_pool import ConnectionPool

TRUSTED_SECONDS: Final = 2

_RETURNED_AT: Final[WeakKeyDictionary[psycopg.Connection[Any], float]] = WeakKeyDictionary()
_Selector: Final = getattr(selectors, "PollSelector", selectors.SelectSelector)


def check(connection: psycopg.Connection[Any]) -> None:
    """Spare the round trip if it was in use a moment ago, and the server has not hung up since."""
    returned_at = _RETURNED_AT.get(connection)
    if returned_at is not None and time.monotonic() - returned_at < TRUSTED_SECONDS:
        with _Selector() as selector:
            selector.register(connection.fileno(), selectors.EVENT_READ)
            if not selector.select(0):
                return
    ConnectionPool.check_connection(connection)


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        if pool := self.pool:  # type: ignore[attr-defined]
            pool._check = check  # Django passes its own, and has no setting for another.
        return super().get_new_connection(conn_params)

    def _close(self) -> None:
        if self.connection is not None:
            _RETURNED_AT[self.connection] = time.monotonic()
        super()._close()  # type: ignore[misc]
