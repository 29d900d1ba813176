"""A real server refuses a large body before it has been sent."""

import socket
from http.client import HTTPResponse

import pytest

from tests.support.servers import Server
from tests.support.visitor import Visitor

LIMIT = 1024 * 1024
CHUNKED = "Transfer-Encoding: chunked"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("site")) as running:
        yield running
        assert "Traceback" not in running.output()


def chunks(size):
    return b"%x\r\n%b\r\n" % (size // 2, b"a" * (size // 2)) * 2


def answer(server, header, body=b"", start="POST /rooms/"):
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as line:
        line.sendall(f"{start} HTTP/1.1\r\nHost: localhost\r\n{header}\r\n\r\n".encode() + body)
        assert b" 100 " not in line.recv(20, socket.MSG_PEEK)
        with HTTPResponse(line) as response:
            response.begin()
            return response.status, response.read().decode()


@pytest.mark.parametrize(
    ("header", "body", "start"),
    [
        (f"Content-Length: {LIMIT + 1}", b"", "POST /rooms/"),
        (f"Content-Length: {10**12}\r\nExpect: 100-continue", b"", "PUT /nowhere"),
        (f"Content-Length: {8 * LIMIT}", b"a" * 8 * LIMIT, "GET /"),
        (f"Content-Length: {2 * LIMIT}\r\nUpgrade: websocket", b"a", "GET /ws/r/ACDE3479/"),
        (CHUNKED, chunks(LIMIT + 2), "POST /rooms/"),
        (CHUNKED, chunks(LIMIT + 2) + b"0\r\n\r\n", "POST /rooms/"),
    ],
    ids=["announced", "expecting", "sent whole", "socket", "endless chunks", "chunks"],
)
def test_a_body_past_the_limit_gets_a_page_that_says_so(server, header, body, start):
    status, page = answer(server, header, body, start)
    assert (status, "too much to send" in page) == (413, True)


def test_a_body_at_the_limit_reaches_the_site(server):
    assert answer(server, f"Content-Length: {LIMIT}", b"a" * LIMIT)[0] == 403
    assert answer(server, CHUNKED, chunks(LIMIT) + b"0\r\n\r\n")[0] == 403
    assert Visitor(server).open_room()


def test_a_sender_that_stays_is_cut_off(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=20) as line:
        line.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9999999\r\n\r\n")
        with pytest.raises(ConnectionResetError), line.makefile("rb") as stream:
            stream.read()
