"""Display names: any script and emoji, but nothing that can disturb the text around them."""

import secrets
import unicodedata
from collections.abc import Collection
from functools import lru_cache
from typing import Final

import regex
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from accounts.lookalikes import looks, spells

MOST_CHARACTERS: Final = 24
MOST_CODE_POINTS: Final = 250
MOST_TYPED: Final = 2000
"""No more of a text is ever read. Whoever would keep it asks `is_overlong` first."""
MODERATOR_WORDS: Final = ("Moderator", "Moderador", "Modérateur", "운영자", "מפקח")
"""In every language of the site, since a name typed in one is read in all."""
FORMER_MEMBER: Final = gettext_noop("Former member")
"""Stored and broadcast as it stands, like a code. Whoever shows it translates it."""

# Joiners and tag characters stay: Persian, the Indic scripts and many emoji need them.
_CONTROLS: Final = regex.compile(
    r"[[\p{Cc}\p{Cf}\p{Cs}]--[\s\u200c\u200d\U000e0020-\U000e007f]]", regex.V1
)
_STACKED_MARKS: Final = regex.compile(r"(\p{M}{4})\p{M}+")
# Normalising sorts each run of marks, in quadratic time. No language has a run this long.
_ENDLESS_MARKS: Final = regex.compile(r"(\p{M}{30})\p{M}+")
_INVISIBLE: Final = regex.compile(r"[\p{Default_Ignorable_Code_Point}\u2800]")


def is_overlong(typed: str) -> bool:
    return len(typed) > MOST_TYPED


def tidy(text: str) -> str:
    """`text` on one line, without control characters or towers of accents."""
    text = _ENDLESS_MARKS.sub(r"\1", _CONTROLS.sub("", text[:MOST_TYPED]))
    text = unicodedata.normalize("NFC", text)
    return " ".join(_STACKED_MARKS.sub(r"\1", text).split())


def is_blank(text: str) -> bool:
    return not regex.search(r"[^\s\p{M}]", _INVISIBLE.sub("", text[:MOST_TYPED]))


def clean_name(typed: str, *, may_say_moderator: bool = False) -> str:
    name = tidy(typed)
    if (
        is_overlong(typed)
        or len(name) > MOST_CODE_POINTS
        or len(regex.findall(r"\X", name)) > MOST_CHARACTERS
    ):
        raise ValidationError(
            ngettext(
                "A name can have up to %(most)d character.",
                "A name can have up to %(most)d characters.",
                MOST_CHARACTERS,
            ),
            "name_too_long",
            {"most": MOST_CHARACTERS},
        )
    if is_blank(name):
        raise ValidationError(_("Type a name, so that the others know who you are."), "name_empty")
    if says_moderator(name) and not may_say_moderator:
        raise ValidationError(
            _("Others could take you for a moderator. Choose another name."), "name_reserved"
        )
    return name


@lru_cache(maxsize=2048)
def says_moderator(name: str) -> bool:
    return any(spells(name, word) for word in MODERATOR_WORDS)


def same_name(one: str, other: str) -> bool:
    return bool(looks(one) & looks(other))


def username_for(name: str) -> str:
    """What is left of a name without its case, spacing and punctuation. It is safe in a path."""
    # Turkish pairs its capitals with a dotted and a dotless i, which folding alone keeps apart.
    folded = _folded(tidy(name)).replace("i\u0307", "i").replace("\u0131", "i")
    words = regex.findall(r"[\p{L}\p{N}][\p{L}\p{M}\p{N}]*", folded)
    return unicodedata.normalize("NFKC", "-".join(words))


def _folded(name: str) -> str:
    return _INVISIBLE.sub("", unicodedata.normalize("NFKC", name)).casefold()


def suggest_name(taken: Collection[str] = ()) -> str:
    # Translators: words for suggested names. Any friendly words that go together will do.
    moods = _("Brave,Bright,Cheery,Clever,Daring,Gentle,Jolly,Lucky,Merry,Nimble,Sunny,Swift")
    animals = _("Badger,Emu,Finch,Fox,Gecko,Heron,Koala,Otter,Panda,Possum,Quokka,Wombat")
    names = [
        _("%(mood)s %(animal)s") % {"mood": mood, "animal": animal}
        for mood in moods.split(",")
        for animal in animals.split(",")
    ]
    return secrets.choice([name for name in names if name not in taken] or names)
