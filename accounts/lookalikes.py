"""What a name looks like, whichever letters spell it. The table is Unicode's (UTS #39)."""

import unicodedata
from functools import cache, lru_cache
from string import ascii_uppercase
from typing import Final

import regex
from confusable_homoglyphs.confusables import confusables_data  # type: ignore[import-untyped]

LONGEST_COMPARED: Final = 300
"""More than any name with its number. Normalising a longer text can be slow."""

_UNSEEN: Final = regex.compile(r"[\s\p{Cc}\p{Default_Ignorable_Code_Point}\u2800]")
_NOT_LETTERS: Final = regex.compile(r"\P{L}")


@lru_cache(maxsize=2048)
def looks(name: str) -> frozenset[str]:
    """Two names look the same if they share one of these.

    There are two, since "Ian" is "lan" by its shapes and "ian" by its letters.
    """
    name = _UNSEEN.sub("", name[:LONGEST_COMPARED])
    plain = unicodedata.normalize("NFKD", name)
    return frozenset({_shapes(_shapes(name).casefold()), _shapes(plain.casefold())})


@lru_cache(maxsize=2048)
def spells(name: str, word: str) -> bool:
    """Whether `word` can be read in `name`, through any accents and punctuation."""
    wanted = [_NOT_LETTERS.sub("", look) for look in looks(word)]
    return any(one in _NOT_LETTERS.sub("", look) for look in looks(name) for one in wanted)


def _shapes(text: str) -> str:
    # The table goes first, as normalising turns a few letters into ones that look different.
    for form in ("NFD", "NFKD"):
        text = unicodedata.normalize(form, text).translate(_prototypes())
    return _UNSEEN.sub("", unicodedata.normalize("NFD", text))


@cache
def _prototypes() -> dict[int, str]:
    """The library lists each pair both ways round. A prototype is the side with more partners."""

    def rank(text: str) -> tuple[int, bool, int, str]:
        return -len(confusables_data.get(text, ())), not text.isascii(), -len(text), text

    table = {}
    for listed, partners in confusables_data.items():
        character = _UNSEEN.sub("", listed)
        prototype = min(listed, *(partner["c"] for partner in partners), key=rank)
        if len(character) == 1 and prototype != listed:
            table[ord(character)] = _UNSEEN.sub("", prototype)
    # Unicode stops at small capitals, which many Cyrillic and Greek letters look like.
    small = {
        ord(unicodedata.lookup(f"LATIN LETTER SMALL CAPITAL {letter}")): letter.lower()
        for letter in ascii_uppercase.replace("X", "")
    } | {ord("\N{LATIN SMALL LETTER TURNED W}"): "m", ord("\N{LATIN SMALL LETTER KRA}"): "k"}
    return {code: shape.translate(small) for code, shape in table.items()} | small
