"""What is kept of a club night: its standings, its CSV, histories, the download and the admin."""

import csv
import io

import pytest
from django.contrib.admin.models import LogEntry
from django.urls import reverse

from accounts.signals import data_requested
from games.models import Match
from lobby.events import actions
from lobby.events.export import csv_of
from lobby.events.standings import standings_of
from lobby.models import Event, EventTable
from tests.support.members import create_member
from tests.support.moderators import Desk, create_moderator
from tests.support.sockets import signed_in

NAMES = ("=1+1", 'Zoë, "Z"', "007", "<b>Di", "Ed")


@pytest.fixture
def olga(db):
    return create_member("Olga")


@pytest.fixture
def event(olga):
    """Five in pairs, with the only stage in play."""
    settings = {"name": "<i>Tuesday", "game": "tile-rummy", "table_size": 2, "stage_count": 1}
    event = actions.create(olga, {**settings, "turn_seconds": 60})
    for name in NAMES:
        actions.join(event.id, None, name)
    actions.start_stage(event.id, olga.id, 1)
    return event


def finish(event, olga):
    for table, points in zip(EventTable.objects.all(), (30, 10), strict=True):
        actions.enter_result(event.id, olga.id, table.id, {0: points, 1: -points}, "On paper")


def test_only_scored_tables_and_byes_count(event, olga, django_assert_num_queries):
    finish(event, olga)
    EventTable.objects.filter(number=1).update(state=EventTable.State.VOID)
    with django_assert_num_queries(3):
        rows = [(one.wins, one.points, one.played) for one in standings_of(event)]
    assert rows == [(1, 10, 1), (1, 10, 1), (0, 0, 0), (0, 0, 0), (0, -10, 1)]


def test_the_csv_keeps_names_as_text_and_points_as_numbers(event, olga):
    finish(event, olga)
    text = csv_of(event).decode()
    assert text.startswith("\ufeffPlace,")
    rows = list(csv.DictReader(io.StringIO(text)))
    assert {row["Name"] for row in rows} == {"'=1+1", 'Zoë, "Z"', "'007", "'<b>Di", "Ed"}
    assert [row["Points"] for row in rows] == ["30", "20", "10", "-10", "-30"]
    assert [row["Stage 1: result"] for row in rows] == ["Won", "Bye", "Won", "Lost", "Lost"]


def test_once_finished_it_is_in_its_own_peoples_histories_only(event, olga):
    player = event.stages.get().bye.user
    link, history = event.get_absolute_url(), reverse("history")
    assert "Club nights</h2>" not in signed_in(player).get(history).text
    finish(event, olga)
    page = signed_in(player).get(history).text
    assert all(part in page for part in (link, "&lt;i&gt;Tuesday", "Place 2 of 5"))
    profile, stranger = reverse("profile", args=[olga.username]), signed_in(create_member("Sue"))
    assert "You organised it" in signed_in(olga).get(profile).text
    assert link not in stranger.get(profile).text + stranger.get(history).text


def test_the_download_has_ones_own_results(event, olga):
    finish(event, olga)
    winner = standings_of(event)[0].entrant.user
    parts = data_requested.send(type(winner), user=winner)
    (entry,) = next(part["events"] for _, part in parts if "events" in part)
    assert (entry["code"], entry["place"]) == (event.code, 1)
    assert [(one["stage"], one["points"]) for one in entry["results"]] == [(1, 30)]


def test_a_moderator_finds_and_closes_it(event):
    desk = Desk(create_moderator())
    link, table = f"https://example.org{event.get_absolute_url()}", EventTable.objects.first()
    for term in ("tuesd", event.code, link, table.room.code, "olga", "Zoë"):
        assert desk.found(Event, q=term) == [event], term
    assert desk.found(Event, q="nobody") == desk.found(Event, state="closed") == []
    pages = desk.page(event).text + desk.list(Event).text
    assert "&lt;b&gt;Di" in pages
    assert "<b>Di" not in pages
    assert "<i>Tuesday" not in pages

    desk.do("close", event)
    assert desk.found(Event, state="closed")[0].closed_because == "Rude"
    assert {match.status for match in Match.objects.all()} == {Match.Status.ABANDONED}
    assert "Not done" in desk.do("close", event).text
    assert LogEntry.objects.count() == 1


def test_a_moderator_cannot_close_one_that_they_are_in(event):
    desk = Desk(create_moderator())
    actions.join(event.id, desk.user)
    assert "Someone else must close" in desk.do("close", event).text
    assert not Event.objects.get().closed_at
