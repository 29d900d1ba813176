"""The Prometheus endpoint. tests/faults/test_full_stack.py reads it from real processes."""

import socket
from wsgiref.util import setup_testing_defaults

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError

from accounts.notifications import outbox
from config.metrics import endpoint, readings
from games.actions.due_matches import run_if_due
from games.workers import metrics
from tests.support.matches import Party
from tests.support.processes import wait_until
from tests.support.scraping import samples_in
from tests.support.time_fixtures import clock  # noqa: F401

in_database = pytest.mark.django_db(transaction=True)


def ask(**request):
    request = {"PATH_INFO": "/metrics", "REMOTE_ADDR": "127.0.0.1", "QUERY_STRING": "", **request}
    setup_testing_defaults(request)
    statuses = []
    body = b"".join(endpoint.application()(request, lambda status, _: statuses.append(status)))
    return int(statuses[0][:3]), body.decode()


def read():
    return samples_in(ask()[1])


@in_database
def test_it_is_off_by_default_and_never_a_page(client, settings):
    before = metrics.move_times.counts()
    metrics.note_move(0.1)
    assert metrics.move_times.counts() == before
    settings.METRICS = "9464"
    assert client.get("/metrics", follow=True).status_code == 404


@in_database
def test_it_shows_moves_timers_and_the_outbox(settings, clock):  # noqa: F811
    settings.METRICS = "9464"
    party = Party().start(turn_seconds=15)
    before = read()

    def grown(name):
        return read()[name] - before[name]

    for seconds in (0.01, 0.011, 99):
        metrics.note_move(seconds)
    assert [grown(f"move_seconds_bucket {bound}") for bound in (0.005, 0.01, 10.0)] == [0, 1, 2]
    assert (grown("moves_total"), grown("move_seconds_sum")) == (3, pytest.approx(99.021))

    clock.run(14, party)
    outbox.notify(party.users[0].pk, "news", "1", {})
    clock.jump(4)
    now = read()
    assert (now["timers_overdue"], round(now["timers_overdue_seconds"])) == (1, 3)
    assert (now["outbox_backlog"], round(now["outbox_backlog_seconds"])) == (1, 4)

    run_if_due(party.match.pk)
    wait_until(lambda: grown("timer_lateness_seconds_count") == 1, "the timer to be counted")
    assert (round(grown("timer_lateness_seconds_sum")), read()["timers_overdue"]) == (3, 0)


@in_database
def test_an_outage_leaves_the_figures_of_the_process(monkeypatch):
    def fail(*_):
        raise OperationalError

    assert read()["services_up"] == 1
    monkeypatch.setattr(readings, "_backlog", fail)
    found = read()
    assert (found["services_up"], "sockets" in found, "outbox_backlog" in found) == (0, True, False)


@pytest.mark.pure
def test_it_answers_no_proxy_and_no_stranger():
    assert ask(HTTP_X_FORWARDED_FOR="10.0.0.7") == (403, "403 Forbidden")
    assert ask(REMOTE_ADDR="11.22.33.44")[0] == 403
    assert ask(REMOTE_ADDR="::ffff:11.22.33.44")[0] == 403
    assert ask(PATH_INFO="/")[0] == 404


@pytest.mark.pure
@pytest.mark.parametrize(
    "setting", ["1", "on", "99999", "0.0.0.0:9464", "[::]:9464", "11.2.3.4:9464"]
)
def test_an_address_that_is_unreadable_or_could_be_public_is_refused(setting):
    with pytest.raises(ImproperlyConfigured, match="MELDHALL_METRICS must be"):
        endpoint.private_addresses(setting)


@pytest.mark.pure
def test_a_bare_port_is_on_loopback_and_a_taken_one_is_explained():
    assert endpoint.private_addresses("9464") == [("127.0.0.1", 9464)]
    assert endpoint.private_addresses("10.0.0.5:9464") == [("10.0.0.5", 9464)]
    with (
        socket.create_server(("127.0.0.1", 0)) as taken,
        pytest.raises(ImproperlyConfigured, match="port of its own"),
    ):
        endpoint.serve(str(taken.getsockname()[1]))
