"""The channel layer of the embedded server."""

import time
from typing import Any

from channels.layers import InMemoryChannelLayer

from games.live.listeners import Listener, Listeners

CLEAN_EVERY_SECONDS = 1.0


class EmbeddedChannelLayer(InMemoryChannelLayer):
    """The stock layer, with listeners. It must only be used from the server's event loop."""

    _next_clean = 0.0

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self._listeners = Listeners()

    async def listen(self, group: str, listener: Listener) -> None:
        self._listeners.add(group, listener)

    async def stop_listening(self, group: str, listener: Listener) -> None:
        self._listeners.discard(group, listener)

    async def group_send(self, group: str, message: dict[str, Any]) -> None:
        self._listeners.tell(group, message)
        self._clean_expired()
        if group in self.groups:
            await super().group_send(group, message)

    def _clean_expired(self) -> None:
        # The stock layer walks every channel on every message: seconds of delay at 500 rooms.
        now = time.monotonic()
        if now >= self._next_clean:
            self._next_clean = now + CLEAN_EVERY_SECONDS
            super()._clean_expired()  # type: ignore[misc]  # Private, so not in the stubs.
