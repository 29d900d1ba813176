"""What the server notes in its data folder, for commands that run without its options."""

import contextlib
import os
from pathlib import Path

import msgspec
from django.conf import settings
from django.utils.crypto import salted_hmac

from config import invocation

FILE = "last_start.json"


class LastStart(msgspec.Struct, frozen=True):
    url: str = ""
    embedded: bool = True
    given_key_mark: str = ""  # Blank when the key is the folder's own.


def note(url: str) -> None:
    is_key_given = "SECRET_KEY" in invocation.given_variables()
    start = LastStart(url, settings.EMBEDDED, key_mark() if is_key_given else "")
    draft = settings.DATA_DIR / f"{FILE}.{os.getpid()}"
    # The full stack with a SECRET_KEY needs no folder, and may have none that it can write.
    with contextlib.suppress(OSError):
        settings.DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)
        draft.write_bytes(msgspec.json.encode(start))
        draft.replace(settings.DATA_DIR / FILE)


def read(folder: Path) -> LastStart:
    try:
        return msgspec.json.decode((folder / FILE).read_bytes(), type=LastStart)
    except (OSError, msgspec.DecodeError):
        return LastStart()


def key_mark() -> str:
    """Tells keys apart without giving one away."""
    return salted_hmac(FILE, "", algorithm="sha256").hexdigest()[:16]
