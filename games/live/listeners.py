"""Hearing a group by a plain call, where a channel costs a queue, a task and a copy a message."""

from collections.abc import Callable
from typing import Any, Protocol

Listener = Callable[[dict[str, Any]], None]
"""Called on the event loop. It must not block, raise, or change the message, which is shared."""


class ListeningLayer(Protocol):
    """What both of the site's channel layers add to Channels' own."""

    async def listen(self, group: str, listener: Listener) -> None: ...

    async def stop_listening(self, group: str, listener: Listener) -> None: ...


class Listeners:
    """Those of one process, by group."""

    def __init__(self) -> None:
        self._of: dict[str, tuple[Listener, ...]] = {}

    def __contains__(self, group: str) -> bool:
        return group in self._of

    def add(self, group: str, listener: Listener) -> None:
        self.discard(group, listener)
        self._of[group] = (*self._of.get(group, ()), listener)

    def discard(self, group: str, listener: Listener) -> None:
        if others := tuple(one for one in self._of.pop(group, ()) if one != listener):
            self._of[group] = others

    def tell(self, group: str, message: dict[str, Any]) -> None:
        for listener in self._of.get(group, ()):
            listener(message)
