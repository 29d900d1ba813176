"""Text that SQLite stores and Postgres refuses."""

import re
from typing import Any, Final

_UNSTORABLE: Final = re.compile("[\0\ud800-\udfff]")


def storable(value: Any, max_length: int | None = None) -> Any:
    """NUL and lone surrogates become U+FFFD, at any depth of JSON. SQLite checks no length."""
    if isinstance(value, str):
        return _UNSTORABLE.sub("\ufffd", value)[:max_length]
    if isinstance(value, list):
        return [storable(item) for item in value]
    if isinstance(value, dict):
        return {storable(key): storable(item) for key, item in value.items()}
    return value


def decode(stored: bytes) -> str:
    """Each byte that is not UTF-8 becomes a lone surrogate, for `storable` to find."""
    try:
        return stored.decode(errors="surrogatepass")
    except UnicodeDecodeError:
        return stored.decode(errors="surrogateescape")
