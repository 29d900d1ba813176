"""A refusal in the language of whoever was refused."""

from typing import Final

from django.utils.translation import gettext, ngettext

from accounts.wording import isolate
from games.engine.refusal import Refusal

_TYPED: Final = ("name", "reason")


def translated(refusal: Refusal) -> str:
    if refusal.singular:
        words = ngettext(refusal.singular, refusal.message, int(refusal.params["count"]))
    else:
        words = gettext(refusal.message)
    typed = {key: isolate(str(text)) for key, text in refusal.params.items() if key in _TYPED}
    return words % (refusal.params | typed)
