"""What a socket is shown: its room, and that room's match."""

import asyncio
import logging
from contextlib import suppress
from typing import Any, Final
from uuid import UUID

import msgspec
from autobahn.exception import Disconnected
from msgspec import Struct

from accounts.models import User
from games import actions
from games.live.database_threads import in_thread
from games.live.match_view import SPECTATORS, match_group
from lobby.live.listening import ListeningConsumer
from lobby.live.sign_outs import SessionNews
from lobby.moderation.announcing import Announcement, view_after
from lobby.room_state import RoomNews, read_news

logger = logging.getLogger(__name__)

NO_SEAT: Final = 4403
NEW_COOKIE_SECONDS: Final = 0.5


class Viewer(ListeningConsumer):
    room_id: int
    user_id: int
    session: str
    seated = False
    room_version = -1
    room_view = ""
    match_id: str | None = None
    match_version = -1
    match_view: str | None = None

    async def room_changed(self, news: RoomNews) -> None:
        if self.seated and news["version"] > self.room_version:
            await self._show_room(news, with_match=news["match"] != self.match_id)

    async def room_announced(self, news: Announcement) -> None:
        if not self.seated or news["version"] <= self.room_version:
            return
        if news["version"] > self.room_version + 1:
            await self._catch_up()
            return
        self.room_version, self.room_view = news["version"], view_after(news, self.room_view)
        await self._show(self.room_view)

    async def match_changed(self, news: dict[str, Any]) -> None:
        if self.seated and news["match"] == self.match_id and news["version"] > self.match_version:
            views = news["views"]
            await self._show_match(news["version"], views.get(str(self.user_id), views[SPECTATORS]))

    async def draft_changed(self, news: dict[str, Any]) -> None:
        if self.seated and news["user"] != self.user_id:
            await self._show(news["draft"])

    async def session_ended(self, news: SessionNews) -> None:
        if self.seated and news["session"] in (None, self.session):
            await self._start_over()

    async def reply(self, message: Struct) -> None:
        await self._show(msgspec.json.encode(message).decode())

    def _where(self) -> str:
        number = (
            msgspec.json.decode(self.match_view)["round"]["number"] if self.match_view else None
        )
        return f"Room {self.room_id} (match {self.match_id}, round {number})"

    async def _catch_up(self) -> None:
        try:
            await self._send_views()
        except Exception as error:  # noqa: BLE001 - either store may be down
            # Stopped halfway, this socket may be deaf to its match. A new one starts clean.
            logger.warning("%s could not catch up: %s", self._where(), type(error).__name__)
            self.seated = False
            await self.reconnect()

    async def _send_views(self) -> None:
        await self._show_room(await in_thread(read_news, self.room_id), with_match=True)

    async def _show_room(self, news: RoomNews, *, with_match: bool) -> None:
        if self.user_id not in news["users"]:
            self.seated = False
            # The room's news of a merge can overtake the user's own.
            if await in_thread(_was_merged, self.user_id):
                await self._start_over()
            else:
                await self.close(NO_SEAT)
            return
        self.room_version, self.room_view = news["version"], news["view"]
        await self._show(news["view"])
        # Listen before reading, so that no change falls between the two.
        await self._follow(news["match"])
        if with_match and self.match_id:
            current = await in_thread(actions.current_view, UUID(self.match_id), self.user_id)
            await self._show_match(*current)

    async def _follow(self, match_id: str | None) -> None:
        before, self.match_id = self.match_id, match_id
        if before == match_id:
            return
        self.match_version, self.match_view = -1, None
        if before:
            await self.stop_listening(match_group(UUID(before)))
        if match_id:
            await self.listen(match_group(UUID(match_id)))

    async def _show_match(self, version: int, view: str) -> None:
        self.match_version, self.match_view = version, view
        await self._show(view)

    async def _show(self, text: str) -> None:
        # Daphne raises for a socket that has begun to close, before it tells the consumer.
        with suppress(Disconnected):
            await self.send(text)

    async def _start_over(self) -> None:
        """Have the page connect again, as whoever its browser is signed in as by then."""
        self.seated = False
        # The response that carries the browser's new cookie may not have left yet.
        await asyncio.sleep(NEW_COOKIE_SECONDS)
        await self.reconnect()


def _was_merged(user_id: int) -> bool:
    return User.objects.filter(pk=user_id, merged_into__isnull=False).exists()
