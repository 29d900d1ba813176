"""A page's one socket: its arrival, the frames that it sends, and its leaving."""

import logging
from contextlib import suppress
from time import perf_counter
from typing import Any, Final, cast
from uuid import UUID, uuid4

import msgspec
from django.db import DatabaseError, InterfaceError
from django.db.models import Q
from django.utils import timezone, translation

from games.engine.refusal import Refusal, gettext_noop
from games.live import broadcast, drafts, right_of_way
from games.live.database_threads import in_thread
from games.live.match_commands import AskHint, Command, MakeMove, MatchCommand
from games.live.match_view import epoch_ms, match_group
from games.workers import metrics
from lobby import limits
from lobby.actions import presence
from lobby.live import heartbeats, protocol
from lobby.live.listening import RECONNECT
from lobby.live.passing_errors import may_pass
from lobby.live.sign_outs import user_group
from lobby.live.viewer import NEW_COOKIE_SECONDS as NEW_COOKIE_SECONDS  # noqa: PLC0414 - released
from lobby.live.viewer import NO_SEAT, Viewer
from lobby.models import Player
from lobby.room_view import room_group

logger = logging.getLogger(__name__)

TOO_MANY: Final = 4429
COSTLY_FRAME: Final = 4
MOST_FRAMES_REFUSED: Final = 500


class RoomConsumer(Viewer):
    socket_id: UUID
    has_place = False
    frames_refused = 0

    def __init__(self) -> None:
        super().__init__()
        self.drafts = drafts.Throttle(self._relay)
        self.allowance = limits.FrameAllowance()

    async def connect(self) -> None:
        broadcast.send_from_this_loop()
        scope = cast("dict[str, Any]", self.scope)
        self.socket_id, self.user_id = uuid4(), scope["user_id"]
        translation.activate(scope["language"])
        if not self.has_place:
            await self.accept()
            await self.close(TOO_MANY)
            return
        room_id = await in_thread(_room_with, scope["url_route"]["kwargs"]["code"], self.user_id)
        if room_id is not None:
            # First, so that the handshake is refused if Redis is down.
            await self.listen(user_group(self.user_id))
        # Accepted even without a seat, since a page cannot read why a handshake failed.
        await self.accept()
        if room_id is None:
            await self.close(NO_SEAT)
            return
        self.room_id, self.session = room_id, scope["session_tag"]
        try:
            player_id = await in_thread(presence.arrive, room_id, self.user_id, self.socket_id)
        except Refusal:
            await self.close(NO_SEAT)
            return
        self.seated = True
        await self.listen(room_group(room_id))
        await self.reply(protocol.Welcome(player_id, epoch_ms(timezone.now())))
        await self._send_views()
        heartbeats.add(self)

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        try:
            with limits.socket_place(scope["source"], scope["user_id"]) as self.has_place:
                await super().__call__(scope, receive, send)
        except Exception:
            # Channels skips `disconnect` after a failure, and the lease must not be renewed.
            await self.disconnect(RECONNECT)
            raise
        finally:
            self.drafts.close()
            heartbeats.discard(self)

    async def disconnect(self, code: int) -> None:
        if not hasattr(self, "room_id"):
            return
        heartbeats.discard(self)
        self.seated = False
        # If the database is down, the lease runs out by itself.
        with suppress(DatabaseError, InterfaceError):
            await in_thread(presence.depart, self.socket_id)

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        if not self.seated:
            return
        try:
            await self._answer(text_data)
        except Refusal as refusal:
            await self.reply(protocol.refuse(text_data, refusal))
        except Exception as error:
            # Closing the socket would only make the page send the same frame again.
            if may_pass(error):
                logger.warning("%s could not use the database: %s", self._where(), type(error))
                failure = Refusal("unavailable", gettext_noop("The server is busy. Try again."))
            else:
                logger.exception("%s could not carry out a command.", self._where())
                failure = Refusal("failed", gettext_noop("Something went wrong on our side."))
            await self.reply(protocol.refuse(text_data, failure))

    async def _relay(self, draft: drafts.SeenDraft) -> None:
        text = msgspec.json.encode(draft).decode()
        news = {"type": "draft.changed", "user": self.user_id, "draft": text}
        await broadcast.send(match_group(draft.match), news)

    async def _answer(self, text: str | None) -> None:
        if self.allowance.tokens > limits.FRAME_BURST / 2:
            self.frames_refused = 0
        try:
            self.allowance.spend()
        except Refusal:
            # Even refusing costs time that other rooms need.
            self.frames_refused += 1
            if self.frames_refused <= MOST_FRAMES_REFUSED:
                raise
            self.seated = False
            await self.close(TOO_MANY)
            return
        frame = protocol.read_frame(text)
        if isinstance(frame, protocol.Sync | protocol.Visibility | AskHint):
            self.allowance.spend(COSTLY_FRAME)
        if isinstance(frame, protocol.Ping):
            await self.reply(protocol.Pong(epoch_ms(timezone.now())))
        elif isinstance(frame, protocol.Sync):
            await self._catch_up()
        elif isinstance(frame, protocol.Visibility):
            await in_thread(lambda: presence.note_visibility(self.socket_id, hidden=frame.hidden))
        elif isinstance(frame, drafts.ShowDraft):
            self.drafts.offer(drafts.check(frame, self.match_view))
        elif isinstance(frame, MatchCommand) and str(frame.match) != self.match_id:
            raise Refusal("stale", gettext_noop("That was for another match."))
        else:
            await self._carry_out(frame)

    async def _carry_out(self, command: Command) -> None:
        began = perf_counter()
        with right_of_way.taken():
            ack = await in_thread(protocol.carry_out, self.room_id, self.user_id, command)
        await self.reply(ack)
        if isinstance(command, MakeMove):
            metrics.note_move(perf_counter() - began)


def _room_with(code: str, user_id: int | None) -> int | None:
    # A page that was offline while the link was replaced knows only the former code.
    has_code = Q(room__code=code) | Q(room__former_code=code)
    places = Player.objects.filter(has_code, user__pk=user_id or 0)
    return places.values_list("room", flat=True).first()
