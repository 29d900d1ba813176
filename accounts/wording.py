"""Putting names into a plain-text sentence in the reader's language."""

import unicodedata
from collections.abc import Sequence

from django.utils.translation import get_language_bidi, pgettext


def isolate(typed: str) -> str:
    """As <bdi> does. Where all runs left to right it adds nothing, as some mail shows the marks."""
    has_right_to_left = any(unicodedata.bidirectional(one) in {"R", "AL", "AN"} for one in typed)
    return f"\u2068{typed}\u2069" if has_right_to_left or get_language_bidi() else typed


def listed(names: Sequence[str]) -> str:
    """Ana, Ben and Cy."""
    shown = [isolate(name) for name in names]
    if len(shown) < 2:
        return "".join(shown)
    words = pgettext("the end of a list of names", "%(others)s and %(last)s")
    return words % {"others": ", ".join(shown[:-1]), "last": shown[-1]}
