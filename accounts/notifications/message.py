"""What a notice comes to when it is due."""

from dataclasses import dataclass
from datetime import datetime


@dataclass(frozen=True)
class Message:
    title: str
    body: str
    path: str
    """Where a tap leads."""
    tag: str
    """On a device, a message takes the place of an earlier one with its tag."""
    expires_at: datetime | None = None
    badge: int | None = None


@dataclass(frozen=True)
class Later:
    """Not yet: ask again then."""

    at: datetime
