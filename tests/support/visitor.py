"""A person with a cookie jar but no browser, who talks to a real Server over loopback."""

import asyncio
import http.client
import json
from collections.abc import Callable
from dataclasses import dataclass
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from websockets.asyncio.client import ClientConnection, connect

from tests.support.servers import Server


@dataclass(frozen=True)
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes


class Visitor:
    """`headers` go with every request, as from a tunnel; `origin` is the address in their bar."""

    def __init__(
        self, server: Server, origin: str | None = None, headers: dict[str, str] | None = None
    ) -> None:
        self.port = server.port
        self.origin = origin or server.url
        self.headers = headers or {}
        self.cookies = SimpleCookie()

    def get(self, path: str, headers: dict[str, str] | None = None) -> Reply:
        return self._request("GET", path, None, headers or {})

    def post(self, path: str, **fields: str) -> Reply:
        form = {**fields, "csrfmiddlewaretoken": self.cookies["meldhall_csrf"].value}
        headers = {"Origin": self.origin, "Content-Type": "application/x-www-form-urlencoded"}
        return self._request("POST", path, urlencode(form), headers)

    def open_room(self, game: str = "tile-rummy") -> str:
        """Make a room, and return its path."""
        assert self.get("/").status == 200
        reply = self.post("/rooms/", game=game)
        assert reply.status == 302, reply.body
        return reply.headers["Location"]

    def join(self, room: str, name: str) -> None:
        assert self.get(room).status == 200
        assert self.post(room, name=name).status == 302

    def socket(self, room: str) -> connect:
        return connect(
            f"ws://127.0.0.1:{self.port}/ws{room}",
            origin=self.origin,
            additional_headers=self._cookie_header(),
            proxy=None,
        )

    def _cookie_header(self) -> dict[str, str]:
        return {"Cookie": "; ".join(f"{c.key}={c.coded_value}" for c in self.cookies.values())}

    def _request(self, method: str, path: str, body: str | None, headers: dict[str, str]) -> Reply:
        connection = http.client.HTTPConnection("127.0.0.1", self.port, timeout=30)
        try:
            sent = {**self.headers, **self._cookie_header(), **headers}
            connection.request(method, path, body, sent)
            response = connection.getresponse()
            for cookie in response.headers.get_all("Set-Cookie", []):
                self.cookies.load(cookie)
            return Reply(response.status, response.headers, response.read())
        finally:
            connection.close()


async def next_message(
    socket: ClientConnection, kind: str, wanted: Callable[[dict], object] = bool
) -> dict:
    """Skip messages until one of this kind is as wanted."""
    async with asyncio.timeout(30):
        while True:
            message = json.loads(await socket.recv())
            if message["type"] == kind and wanted(message):
                return message
