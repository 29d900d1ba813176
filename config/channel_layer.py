"""The channel layer of the embedded server."""

import time

from channels.layers import InMemoryChannelLayer

CLEAN_EVERY_SECONDS = 1.0


class EmbeddedChannelLayer(InMemoryChannelLayer):
    """The stock layer walks every channel on every message: seconds of delay at 500 rooms.

    Like the stock layer, it must only be used from the server's event loop.
    """

    _next_clean = 0.0

    def _clean_expired(self) -> None:
        now = time.monotonic()
        if now >= self._next_clean:
            self._next_clean = now + CLEAN_EVERY_SECONDS
            super()._clean_expired()  # type: ignore[misc]  # Private, so not in the stubs.
