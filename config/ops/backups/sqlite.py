"""The embedded database, copied by SQLite's own backup API."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection
from filelock import FileLock, Timeout


def dump(target: Path) -> None:
    """A consistent copy, also while the server writes."""
    connection.ensure_connection()
    with closing(sqlite3.connect(target)) as copy:
        connection.connection.backup(copy)


def load(source: Path) -> None:
    connection.ensure_connection()
    with closing(sqlite3.connect(source)) as original:
        original.backup(connection.connection)


def set_aside(folder: Path) -> None:
    """Move the files unread, since damage to them may be the reason for the restore."""
    connection.close()
    folder.mkdir(mode=0o700)
    database = Path(connection.settings_dict["NAME"])
    for file in list(database.parent.glob(f"{database.name}*")):
        shutil.move(file, folder)
    (folder / "secret_key").write_text(settings.SECRET_KEY)


@contextmanager
def alone() -> Iterator[None]:
    """Hold the lock that the embedded server takes on its data folder."""
    settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        held = FileLock(settings.DATA_DIR / "server.lock").acquire(blocking=False)
    except Timeout:
        raise CommandError(f"Meldhall is running on {settings.DATA_DIR}. Stop it first.") from None
    with held:
        yield
