"""Django's own messages that players meet, and that it leaves in English in some language of ours.

Marking them here puts them in our catalogues, which Django asks before its own.
"""

from typing import Final

from django.utils.translation import ngettext_lazy

PASSWORD_TOO_SHORT: Final = ngettext_lazy(
    "This password is too short. It must contain at least %d character.",
    "This password is too short. It must contain at least %d characters.",
)
