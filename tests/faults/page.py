"""A scripted page. It keeps its socket and views as static/js/room/{socket,session}.js do."""

import asyncio
import json
import random
from collections import Counter
from contextlib import suppress
from uuid import uuid4

from websockets.exceptions import WebSocketException

SILENCE_SECONDS = 13
ANSWER_SECONDS = 4
FIRST_RETRY_SECONDS = 0.3
LONGEST_RETRY_SECONDS = 4
LATE_VIEW_SECONDS = 0.7


class Page:
    def __init__(self, visitor, path):
        self.visitor, self.path = visitor, path
        self.room = self.match = None
        self.is_open = False
        self.counts = Counter()
        self.acknowledged = []
        self.loses_next_ack = False
        self.lost_acks = []
        self._unanswered = {}
        self._socket = self._patience = None
        self._replaces = set()
        self._expects_view = False
        self._retry = FIRST_RETRY_SECONDS

    async def stay_connected(self):
        while True:
            with suppress(OSError, WebSocketException):  # TimeoutError is an OSError.
                await self._listen()
            self.counts["drops"] += self.is_open
            self.is_open = False
            await asyncio.sleep(self._retry * (0.5 + random.random()))
            self._retry = min(self._retry * 2, LONGEST_RETRY_SECONDS)

    async def send(self, kind, **keys):
        """Returns the `ack` or the refusal, however many sockets that takes."""
        frame = {"type": kind, "id": uuid4().hex, "match": self.room["match"], **keys}
        answer = asyncio.get_running_loop().create_future()
        self._unanswered[frame["id"]] = frame, answer
        await self._transmit(frame)
        return await answer

    async def do(self, kind, **keys):
        answer = await self.send(kind, **keys)
        assert answer["type"] == "ack", answer

    async def move(self, move, seen_round=None):
        match, current = self.match["id"], seen_round or self.match["round"]
        answer = await self.send(
            "move", match=match, round=current["number"], turn=current["turn"], move=move
        )
        if answer["type"] == "ack":
            self.acknowledged.append([match, answer["id"], answer["version"]])
            late = asyncio.get_running_loop().time() + LATE_VIEW_SECONDS
            while self.match["id"] == match and self.match["version"] < answer["version"]:
                await asyncio.sleep(0.02)
                if late and asyncio.get_running_loop().time() > late:
                    late = None
                    await self._sync()
        return answer

    async def _listen(self):
        try:
            async with asyncio.timeout(SILENCE_SECONDS) as self._patience:
                self._socket = await self.visitor.socket(self.path)
                async for text in self._socket:
                    self._wait_at_most(SILENCE_SECONDS)
                    await self._receive(json.loads(text))
        finally:
            if socket := self._socket:
                self._socket = None
                socket.transport.abort()
                assert socket.close_code != 4403, "The page lost its seat."

    def _wait_at_most(self, seconds):
        if not self._patience.expired():
            self._patience.reschedule(asyncio.get_running_loop().time() + seconds)

    async def _transmit(self, frame):
        if self._socket:
            self._wait_at_most(ANSWER_SECONDS)
            with suppress(WebSocketException):
                await self._socket.send(json.dumps(frame))

    async def _sync(self):
        self._expects_view = True
        await self._transmit({"type": "sync"})

    async def _resend(self, frame, after=0):
        await asyncio.sleep(after)
        self.counts["resent moves"] += frame["type"] == "move"
        await self._transmit(frame)

    async def _receive(self, message):
        match message["type"]:
            case "welcome":
                self.is_open, self._retry = True, FIRST_RETRY_SECONDS
                self._replaces, self._expects_view = {"room", "match"}, True
                for frame, _ in list(self._unanswered.values()):
                    await self._resend(frame)
            case "ack" | "refused":
                self._settle(message)
            case "room":
                if "room" in self._replaces or message["version"] > self.room["version"]:
                    self._replaces.discard("room")
                    self.room = message
            case "match":
                self._show_match(message)
            case "heartbeat":
                missed_room = not self.room or message["room_version"] > self.room["version"]
                is_held = self.match and self.match["id"] == message["match"]
                held = self.match["version"] if is_held else -1
                missed_match = (message["match_version"] or -1) > held
                if missed_room or missed_match:
                    await self._sync()

    def _show_match(self, view):
        held = self.match
        is_old = held and held["id"] == view["id"] and view["version"] <= held["version"]
        self.counts["broadcasts"] += not self._expects_view
        self._expects_view = False
        if view["id"] == self.room["match"] and (not is_old or "match" in self._replaces):
            self._replaces.discard("match")
            self.match = view

    def _settle(self, message):
        if message["id"] not in self._unanswered:
            return
        frame, answer = self._unanswered[message["id"]]
        if message.get("code") == "unavailable":
            self._resending = asyncio.create_task(self._resend(frame, LONGEST_RETRY_SECONDS / 2))
        elif self.loses_next_ack and message["type"] == "ack" and frame["type"] == "move":
            # As if the server had died between the commit and the answer.
            self.loses_next_ack = False
            self.lost_acks.append([frame["match"], frame["id"], message["version"]])
        else:
            del self._unanswered[message["id"]]
            if not answer.cancelled():
                answer.set_result(message)
