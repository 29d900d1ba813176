"""Sockets to the real consumer, in this process."""

import json
from uuid import uuid4

from channels.testing import WebsocketCommunicator
from django.conf import settings
from django.test import Client

from games.live.database_threads import in_thread
from lobby.live.routing import websocket_application


def signed_in(user):
    client = Client()
    client.force_login(user)
    return client


class Socket:
    """Keeps every frame that it gets, and the latest of each type."""

    def __init__(self, communicator):
        self.communicator = communicator
        self.frames = []
        self.latest = {}

    @classmethod
    async def dial(cls, code, user, origin="http://localhost:8000", host="localhost:8000"):
        headers = [(b"host", host.encode())]
        if origin:
            headers.append((b"origin", origin.encode()))
        if user:
            key = (await in_thread(signed_in, user)).session.session_key
            headers.append((b"cookie", f"{settings.SESSION_COOKIE_NAME}={key}".encode()))
        socket = cls(WebsocketCommunicator(websocket_application, f"/ws/r/{code}/", headers))
        socket.accepted, _ = await socket.communicator.connect(timeout=10)
        return socket

    async def until(self, *kinds, where=bool):
        while True:
            output = await self.communicator.receive_output(timeout=10)
            if output["type"] == "websocket.close":
                message = {"type": "close", "code": output.get("code")}
            else:
                message = json.loads(output["text"])
            self.frames.append(message)
            self.latest[message["type"]] = message
            if message["type"] in kinds and where(message):
                return message

    async def view(self, version=0):
        """The match, at this version or a later one."""
        held = self.latest.get("match")
        if held and held["version"] >= version:
            return held
        return await self.until("match", where=lambda view: view["version"] >= version)

    async def ask(self, kind, **fields):
        await self.communicator.send_json_to({"type": kind, "id": uuid4().hex, **fields})
        return await self.until("ack", "refused")

    async def move(self, move):
        view = self.latest["match"]
        current = view["round"]
        where = {"match": view["id"], "round": current["number"], "turn": current["turn"]}
        return await self.ask("move", move=move, **where)
