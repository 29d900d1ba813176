import asyncio

import psycopg
import pytest
import redis
from channels.testing import HttpCommunicator, WebsocketCommunicator
from django.db import OperationalError

from config.guards import outages, watchdog
from config.guards.probes import Probe
from lobby import sanctions
from lobby.views import open_rooms


def failing(error):
    def fail(*_):
        raise error

    return fail


@pytest.mark.parametrize("error", [OperationalError(), redis.ConnectionError()])
def test_a_page_that_meets_an_outage_says_so(db, client, monkeypatch, error):
    monkeypatch.setattr(open_rooms, "open_rooms", failing(error))
    page = client.get("/")
    assert (page.status_code, page["Retry-After"]) == (503, "5")
    assert "unavailable for the moment" in page.text


@pytest.mark.parametrize(("error", "status"), [(OperationalError(), 503), (KeyError(), 500)])
def test_a_middleware_tells_an_outage_from_a_fault(db, client, monkeypatch, error, status):
    monkeypatch.setattr(sanctions, "stops_new_guests", failing(error))
    client.raise_request_exception = False
    assert client.get("/account/sign-up/").status_code == status


def test_a_value_too_big_for_postgres_is_no_outage():
    error = OperationalError()
    error.__cause__ = psycopg.errors.ProgramLimitExceeded()
    assert not outages.is_outage(error)


@pytest.mark.parametrize(("answers", "status"), [(True, 200), (False, 503)])
async def test_a_slow_page_is_refused_only_if_its_service_is_down(monkeypatch, answers, status):
    monkeypatch.setattr(watchdog, "SLOW_SECONDS", 0)
    probe = Probe("Postgres", lambda: answers)

    async def slow_page(_scope, _receive, send):
        await probe.is_down()
        await asyncio.sleep(0.05)
        await send({"type": "http.response.start", "status": 200, "headers": []})
        await send({"type": "http.response.body", "body": b""})

    visit = HttpCommunicator(watchdog.watched(slow_page, [probe]), "GET", "/")
    assert (await visit.get_response(timeout=10))["status"] == status
    assert await visit.receive_nothing()


async def test_a_server_other_than_daphne_closes_the_socket_for_later():
    async def consumer(*_):
        raise redis.ConnectionError

    socket = WebsocketCommunicator(watchdog.watched(consumer, []), "/ws/r/ACDE3479/")
    await socket.connect()
    assert (await socket.receive_output())["code"] == 1013
