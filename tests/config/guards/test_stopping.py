from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from http.client import HTTPException

import pytest

from tests.support.processes import wait_until
from tests.support.servers import Server
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow

VISITORS = 4


def test_a_server_that_is_busy_with_pages_stops_cleanly(tmp_path):
    statuses = []

    def reload_until_it_has_gone(visitor):
        with suppress(OSError, HTTPException):
            while True:
                statuses.append(visitor.get("/").status)

    with ThreadPoolExecutor(VISITORS) as crowd, Server(tmp_path) as server:
        for _ in range(VISITORS):
            crowd.submit(reload_until_it_has_gone, Visitor(server))
        wait_until(lambda: len(statuses) > 2 * VISITORS, "pages to be served")

    assert server.process.returncode == 0
    assert set(statuses) == {200}
    assert "Traceback" not in server.output()
