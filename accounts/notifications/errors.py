"""Why a channel did not send. The admin shows `why`, so it holds no address and no secret."""

from datetime import timedelta


class Gone(Exception):
    """The target is no more, and its channel has dropped it."""


class TryLater(Exception):
    def __init__(self, after: timedelta | float | None = None, why: str = "") -> None:
        """`after` is the least wait that the service asked for, in seconds if it is a number."""
        super().__init__(why)
        self.after = timedelta(seconds=after) if isinstance(after, int | float) else after
        self.why = why


class Failed(Exception):
    """Trying again would not help."""

    def __init__(self, why: str) -> None:
        super().__init__(why)
        self.why = why
