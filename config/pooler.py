"""What has to be done differently when DATABASE_URL leads to a pooler such as PgBouncer.

In transaction mode a connection has no session of its own: each transaction may get another.
"""

import selectors
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any, Final

import psycopg
from django.db import connection

RETRY_SECONDS: Final = 0.2

Connection = psycopg.Connection[Any]


@contextmanager
def locked(holder: Connection, key: int) -> Iterator[None]:
    """Hold an advisory lock in an open transaction, which a pooler must leave in one session."""
    with closing(holder):  # Which rolls back, and so lets go.
        # Whoever waited inside the transaction would keep a session that the holder may need.
        while not _begin_with_lock(holder, key):
            holder.execute("ROLLBACK")
            time.sleep(RETRY_SECONDS)
        yield


def reaches_postgres(client: Connection, seconds: float) -> bool:
    """A pooler lets clients in while Postgres is down. One that is slow is only crowded."""
    wire = client.pgconn
    # Below `execute`, which cannot be given a time limit.
    wire.send_query(b"SELECT 1")
    with selectors.DefaultSelector() as selector:
        selector.register(wire.socket, selectors.EVENT_READ)
        if not selector.select(seconds):
            return True
    wire.consume_input()
    result = None if wire.is_busy() else wire.get_result()
    return result is None or result.status != psycopg.pq.ExecStatus.FATAL_ERROR


def shares_sessions() -> bool:
    """Whether what one connection sets could be left for another to find."""
    connection.ensure_connection()
    own = connection.connection
    ours = {_session(own), _session(own)}
    if ours == {own.info.backend_pid}:
        return False
    # Something stands between, but in session mode it is harmless.
    with psycopg.connect(**connection.get_connection_params(), autocommit=True) as other:
        theirs = {_session(other), _session(other)}
    return len(ours) > 1 or len(theirs) > 1 or ours == theirs


def _begin_with_lock(holder: Connection, key: int) -> bool:
    holder.execute("BEGIN")
    holder.execute("SET LOCAL idle_in_transaction_session_timeout = 0")
    return holder.execute("SELECT pg_try_advisory_xact_lock(%s)", [key]).fetchone() == (True,)


def _session(client: Connection) -> int:
    [(pid,)] = client.execute("SELECT pg_backend_pid()")
    return int(pid)
