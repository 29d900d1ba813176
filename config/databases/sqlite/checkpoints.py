"""Copying the write-ahead log into the database, which SQLite would do inside someone's commit."""

import logging
import sqlite3
from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from typing import Final

from config.databases.sqlite.writers import Writers

logger = logging.getLogger(__name__)

COMMITS_BETWEEN: Final = 200
PATIENCE_SECONDS: Final = 1


def checkpoint(file: str, pragmas: Sequence[str], writers: Writers) -> None:
    address = f"{Path(file).absolute().as_uri()}?mode=rw"
    try:
        with closing(sqlite3.connect(address, uri=True, timeout=PATIENCE_SECONDS)) as connection:
            for pragma in pragmas:
                connection.execute(pragma)
            _, pages, _ = connection.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchone()
            # The log starts over only once all of it is copied, so writers wait for the few
            # pages that they added meanwhile.
            if pages > 0 and writers.enter(PATIENCE_SECONDS):
                try:
                    connection.execute("PRAGMA wal_checkpoint(PASSIVE)")
                finally:
                    writers.leave()
    except sqlite3.Error as error:
        # The log still holds everything, and the next checkpoint tries again.
        logger.warning("Could not checkpoint %s: %s", file, error)
