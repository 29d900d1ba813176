"""What our two database backends add to Django's."""

import sqlite3
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest
from django.db import OperationalError, connection
from django.db.utils import ConnectionHandler

from config import backends
from config.databases.postgres import base as postgres
from config.databases.sqlite import checkpoints
from tests.support.processes import wait_until


@pytest.fixture
def connect(tmp_path, django_db_blocker):
    """Opens another connection to one SQLite file, which has a table of numbers."""
    opened = []

    def connect(**options):
        settings = backends.sqlite(tmp_path / "site.sqlite3")
        settings["OPTIONS"] |= options
        opened.append(db := ConnectionHandler({"default": settings})["default"])
        db.inc_thread_sharing()
        db.ensure_connection()
        return db

    with django_db_blocker.unblock():
        run(connect(), "CREATE TABLE numbers (number UNIQUE)")
        yield connect
        for db in opened:
            db.close()


def run(db, sql, *params):
    with db.cursor() as cursor:
        cursor.execute(sql, params)
        return [row[0] for row in cursor.fetchall()]


def add(db, number):
    run(db, "INSERT INTO numbers VALUES (%s)", number)


def test_a_commit_reaches_the_disk_on_macos_too(connect):
    db = connect()
    names = ("synchronous", "fullfsync", "checkpoint_fullfsync")
    assert [run(db, f"PRAGMA {name}") for name in names] == [[2], [1], [1]]


def test_writers_are_served_in_the_order_they_came(connect):
    first = connect()
    run(first, "BEGIN IMMEDIATE")
    waiting = first.connection._file.writers._waiting
    with ThreadPoolExecutor(3) as threads:
        for number in (1, 2, 3):
            threads.submit(add, connect(), number)
            wait_until(lambda number=number: len(waiting) == number, "the writer to queue")
        assert run(connect(), "SELECT count(*) FROM numbers") == [0]
        first.commit()
        add(first, 4)
    assert run(first, "SELECT number FROM numbers ORDER BY rowid") == [1, 2, 3, 4]


@pytest.mark.parametrize("ending", ["commit", "rollback", "close"])
def test_a_writer_gives_up_in_time_and_no_turn_is_lost(connect, ending):
    holder, other = connect(), connect(timeout=0.01)
    run(holder, "BEGIN IMMEDIATE")
    with pytest.raises(OperationalError, match="database is locked"):
        add(other, 1)
    getattr(holder, ending)()
    with pytest.raises(OperationalError, match="no such table"):
        run(holder, "DELETE FROM missing")
    add(other, 1)


def test_the_log_is_copied_into_the_database_by_another_thread(connect, tmp_path, monkeypatch):
    monkeypatch.setattr(checkpoints, "COMMITS_BETWEEN", 3)
    db = connect()  # The fixture's stays open, so closing this one does not empty the log.
    for number in range(3):
        add(db, number)
    db.close()
    without_log = f"{(tmp_path / 'site.sqlite3').as_uri()}?immutable=1"
    with closing(sqlite3.connect(without_log, uri=True)) as file:
        assert file.execute("SELECT count(*) FROM numbers").fetchone() == (3,)


@pytest.mark.full_stack
@pytest.mark.django_db(transaction=True)
def test_a_pooled_connection_is_asked_only_if_it_was_idle_or_hung_up_on(monkeypatch):
    asked = []
    monkeypatch.setattr(postgres.ConnectionPool, "check_connection", asked.append)
    monkeypatch.setattr(postgres, "TRUSTED_SECONDS", 1000)
    connection.ensure_connection()
    assert connection.pool._check is postgres.check
    with closing(psycopg.connect(**connection.get_connection_params(), autocommit=True)) as pooled:
        postgres._RETURNED_AT[pooled] = time.monotonic() - 1000
        postgres.check(pooled)
        postgres._RETURNED_AT[pooled] = time.monotonic()
        postgres.check(pooled)
        assert asked == [pooled]
        run(connection, "SELECT pg_terminate_backend(%s)", pooled.info.backend_pid)
        wait_until(lambda: postgres.check(pooled) or len(asked) > 1, "the hang-up to be noticed")
