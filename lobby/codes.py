"""Room codes: making them, showing them, and reading what people type or paste."""

import secrets
import unicodedata
from typing import Final

import regex

# Left out for their look-alikes: 0 O Q, 1 I L, 2 Z, 5 S, 6 G, 8 B, U V.
ALPHABET: Final = "ACDEFHJKMNPRTWXY3479"
LENGTH: Final = 8

_IN_LINK: Final = regex.compile(r"/R/([A-Z0-9-]+)")
_SEPARATORS: Final = regex.compile(r"[\s\p{P}\p{S}\p{Cf}\ufe0f]")


def new_code() -> str:
    return "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))


def spaced(code: str) -> str:
    return f"{code[: LENGTH // 2]}-{code[LENGTH // 2 :]}"


def read_code(typed: str) -> str | None:
    """The code in `typed`, which may be a whole pasted message with the link in it."""
    # A character at a time, since normalising a run of accents takes quadratic time.
    text = "".join(unicodedata.normalize("NFKC", character) for character in typed).upper()
    if link := _IN_LINK.search(text):
        text = link[1]
    code = _SEPARATORS.sub("", text)
    return code if len(code) == LENGTH and set(code) <= set(ALPHABET) else None
