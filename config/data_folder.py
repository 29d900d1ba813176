"""The folder that holds the SQLite database and the generated secret key."""

import functools
import secrets
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured
from filelock import BaseFileLock, FileLock, Timeout
from platformdirs import user_data_path


def locate(chosen: str) -> Path:
    return Path(chosen).expanduser().resolve() if chosen else user_data_path("meldhall", False)


def secret_key(folder: Path) -> str:
    """The key kept in the folder, made on first use."""
    file = folder / "secret_key"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        # Processes that start together must all end up with the same key.
        with FileLock(folder / "secret_key.lock"):
            file.touch(mode=0o600)
            if not file.read_text().strip():
                file.write_text(secrets.token_urlsafe(50))
            return file.read_text().strip()
    except OSError as error:
        raise _unusable(folder, error) from None


@functools.cache
def lock(folder: Path) -> BaseFileLock:
    """Hold the folder until this process ends: a second server could not reach our sockets."""
    held = FileLock(folder / "server.lock", thread_local=False)
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        held.acquire(blocking=False)
    except Timeout:
        raise ImproperlyConfigured(
            f"Another Meldhall is already using {folder}. Stop it, or choose another --data-dir."
        ) from None
    except OSError as error:
        raise _unusable(folder, error) from None
    return held


def _unusable(folder: Path, error: OSError) -> ImproperlyConfigured:
    reason = "it is a file" if isinstance(error, FileExistsError) else error.strerror
    return ImproperlyConfigured(f"Cannot keep data in {folder}: {reason}.")
