"""The backend itself. Django looks for it under this name."""

import sqlite3
import threading
from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import count
from typing import Any, Final

from django.db.backends.sqlite3 import base

from config.databases.sqlite import checkpoints
from config.databases.sqlite.writers import Writers

WRITES: Final = ("BEGIN", "INSERT", "UPDATE", "DELETE")
LONGEST_REMEMBERED: Final = 2000


@dataclass
class _File:
    """What this process's connections to one file share. Other processes wait in SQLite's way."""

    name: str
    writers: Writers = field(default_factory=Writers)
    commits: Iterator[int] = field(default_factory=lambda: count(1))


_FILES: Final[dict[str, _File]] = {}


class Connection(sqlite3.Connection):
    """Has the writers' turn for as long as it has SQLite's write lock."""

    pragmas: list[str]

    def __init__(self, database: Any, *, timeout: float = 5, **options: Any) -> None:
        self._has_turn = False
        super().__init__(database, timeout=timeout, **options)
        self._file = _FILES.setdefault(str(database), _File(str(database)))
        self._patience = timeout
        self._checkpoint: threading.Thread | None = None

    def take_turn(self) -> None:
        if not (self._has_turn or self._file.writers.enter(self._patience)):
            raise sqlite3.OperationalError("database is locked")
        self._has_turn = True

    def pass_turn(self, *, committed: bool = False) -> None:
        if self._has_turn and not self.in_transaction:
            self._leave()
            if committed and next(self._file.commits) % checkpoints.COMMITS_BETWEEN == 0:
                self._start_checkpoint()

    def commit(self) -> None:
        try:
            super().commit()
        finally:
            self.pass_turn(committed=True)

    def rollback(self) -> None:
        try:
            super().rollback()
        finally:
            self.pass_turn()

    def close(self) -> None:
        try:
            super().close()
        finally:
            self._leave()
        if self._checkpoint:
            self._checkpoint.join()  # Whoever closes the database may move its files next.

    def __del__(self) -> None:
        self._leave()

    def _leave(self) -> None:
        if self._has_turn:
            self._has_turn = False
            self._file.writers.leave()

    def _start_checkpoint(self) -> None:
        if not (self._checkpoint and self._checkpoint.is_alive()):
            arguments = (self._file.name, self.pragmas, self._file.writers)
            self._checkpoint = threading.Thread(
                target=checkpoints.checkpoint, args=arguments, name="checkpoint"
            )
            self._checkpoint.start()


class Cursor(base.SQLiteCursorWrapper):
    connection: Connection

    def execute(self, query: str, params: Any = None) -> Any:
        if self.connection.in_transaction or not query.startswith(WRITES):
            return super().execute(query, params)
        self.connection.take_turn()
        try:
            return super().execute(query, params)
        finally:
            self.connection.pass_turn(committed=True)

    def convert_query(self, query: str, *, param_names: Any = None) -> str:
        if param_names is None and len(query) <= LONGEST_REMEMBERED:
            return _with_question_marks(query)
        return str(super().convert_query(query, param_names=param_names))  # type: ignore[misc]


class DatabaseWrapper(base.DatabaseWrapper):
    def get_new_connection(self, conn_params: dict[str, Any]) -> Connection:
        connection: Connection = super().get_new_connection({**conn_params, "factory": Connection})
        connection.pragmas = self.init_commands  # type: ignore[attr-defined]
        return connection

    def create_cursor(self, name: str | None = None) -> Cursor:
        cursor: Cursor = self.connection.cursor(factory=Cursor)
        return cursor


@lru_cache(maxsize=256)
def _with_question_marks(query: str) -> str:
    return str(base.FORMAT_QMARK_REGEX.sub("?", query)).replace("%%", "%")
