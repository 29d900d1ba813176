"""A newly migrated SQLite database to copy, since migrating is most of a server's first start."""

import hashlib
import os
import shutil
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from functools import cache
from pathlib import Path

from filelock import FileLock

ROOT = Path(__file__).parents[2]
KEPT_IN = ROOT / ".pytest_cache/migrated"
# What decides the tables and their first rows: models give permissions, moderators a group.
SOURCES = (
    *("constraints.txt", "config/settings.py", "config/backends.py"),
    *("[!.]*/migrations/*.py", "[!.]*/models.py", "[!.]*/models/*.py"),
    "lobby/moderation/moderators.py",
)


def migrate(**database: str) -> None:
    """Run the real command, on the data folder or the services that the variables name."""
    kept = {name: text for name, text in os.environ.items() if not name.startswith("MELDHALL_")}
    with tempfile.TemporaryDirectory() as folder:
        unset = {"MELDHALL_DATA_DIR": folder, "DATABASE_URL": "", "REDIS_URL": ""}
        done = subprocess.run(
            [sys.executable, "-m", "config", "manage", "migrate"],
            env={**kept, **unset, **database},
            cwd=ROOT,
            capture_output=True,
            text=True,
            check=False,
        )
    assert done.returncode == 0, done.stderr


def copy_migrated_database(target: Path | str) -> None:
    with _lock():
        shutil.copy(_made(KEPT_IN / f"{_fingerprint()}.sqlite3"), target)


def _lock() -> FileLock:
    KEPT_IN.mkdir(parents=True, exist_ok=True)
    return FileLock(KEPT_IN / "lock")


@cache
def _fingerprint() -> str:
    digest = hashlib.sha256()
    for file in sorted(file for pattern in SOURCES for file in ROOT.glob(pattern)):
        digest.update(file.name.encode() + file.read_bytes())
    return digest.hexdigest()[:16]


def _made(template: Path) -> Path:
    if not template.exists():
        for outdated in sorted(KEPT_IN.glob("*.sqlite3"), key=os.path.getmtime)[:-3]:
            outdated.unlink()
        with tempfile.TemporaryDirectory(dir=KEPT_IN) as folder:
            migrate(MELDHALL_DATA_DIR=folder)
            made = Path(folder, "meldhall.sqlite3")
            with closing(sqlite3.connect(made)) as database:
                database.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            made.rename(template)
    return template
