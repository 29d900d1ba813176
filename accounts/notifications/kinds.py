"""The kinds of notice. The apps above this one register theirs, and put them into words."""

from collections.abc import Callable
from typing import Any, Final

from accounts.models import User
from accounts.notifications.message import Later, Message

Compose = Callable[[User, dict[str, Any]], Message | Later | None]
"""Called just before each try, under no lock. `None` drops the notice."""

COMPOSERS: Final[dict[str, Compose]] = {}


def register(kind: str, compose: Compose) -> None:
    COMPOSERS[kind] = compose
