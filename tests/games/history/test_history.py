from importlib import import_module

import pytest
from django.apps import apps

from accounts.guests import create_guest
from games.history import history_page
from games.models import Seat
from tests.support.matches import Party
from tests.support.positions import table, tiles
from tests.support.records import end, members, play, queries_for, start

pytestmark = pytest.mark.django_db


def listed(client, query="", part="finished"):
    return [entry.seat.match for entry in client.get(f"/history/{query}").context[part]]


def test_a_guests_match_moves_from_resume_to_finished_when_they_go_out(client):
    position = {"hands": [tiles("R6"), tiles("G9")], "table": table("R3 R4 R5")}
    party = Party().start(position, target=None)
    client.force_login(party.users[0])
    assert (listed(client, part="playing"), listed(client)) == ([party.match], [])
    party.move(0, {"do": "lay", "table": table("R3 R4 R5 R6")})
    assert (listed(client, part="playing"), listed(client)) == ([], [party.match])
    seat = party.users[0].seats.get()
    assert (seat.result, seat.best_round, seat.family) == ("won", 9, "tile-rummy")


def test_a_signed_out_visitor_is_invited_to_play(client):
    assert "No finished matches yet" in client.get("/history/?page=2").text


def test_abandoned_and_voided_matches_are_not_listed(client):
    users = members("Ana", "Ben")
    end(start(users), "abandoned")
    end(play(users, [1, 0]), "voided")
    client.force_login(users[0])
    assert listed(client) == listed(client, part="playing") == []


def test_filters_narrow_by_game_result_and_opponent(client):
    ana, ben, cy = members("Ana", "Ben", "Cy")
    won = play([ana, ben], [1, 0])
    lost = play([ana, cy, ben], [0, 1, 0], "joey")
    tied = play([ana, None], [2, 2])
    client.force_login(ana)
    assert listed(client) == [tied, lost, won]
    assert listed(client, "?game=rumbaroo") == listed(client, "?result=lost") == [lost]
    assert listed(client, "?result=tied") == listed(client, "?opponent=rivals") == [tied]
    assert listed(client, f"?opponent={ben.pk}") == [lost, won]
    assert listed(client, f"?opponent={ben.pk}&result=won") == [won]
    assert "No matches here" in client.get(f"/history/?opponent={cy.pk}&result=won").text


def test_the_opponent_filter_names_nobody_whom_one_has_not_met(client):
    ana, ben = members("Ana", "Ben")
    play([ana, ben], [1, 0])
    stranger = create_guest("Zelda")
    play([ben, stranger], [1, 0])
    client.force_login(ana)
    assert "Zelda" not in client.get(f"/history/?opponent={stranger.pk}").text


def test_pages_keep_the_filters(client, monkeypatch):
    monkeypatch.setattr(history_page, "PAGE_SIZE", 2)
    users = members("Ana", "Ben")
    matches = [play(users, [index % 2, 1 - index % 2]) for index in range(6)]
    client.force_login(users[0])
    older = client.get("/history/?result=won").context["older"]
    assert listed(client, older) == [matches[1]]
    last = client.get(f"/history/{older}").context
    assert (last["older"], listed(client, last["newer"])) == ("", [matches[5], matches[3]])


@pytest.mark.parametrize("junk", ["", "-1", "0", "x", "%00", "²", "1.5", "9" * 5000])
def test_junk_in_the_address_is_ignored(client, junk):
    users = members("Ana", "Ben")
    match = play(users, [1, 0])
    client.force_login(users[0])
    assert listed(client, f"?page={junk}&game={junk}&result={junk}&opponent={junk}") == [match]
    assert listed(client, "?page=" + "9" * 15) == []


@pytest.mark.parametrize("path", ["/history/", "/players/ana/"])
def test_more_matches_take_no_more_queries(client, path):
    ana, *others = members("Ana", "Ben", "Cy", "Dee")
    play([ana, others[0]], [0, 1])
    client.force_login(ana)
    few = queries_for(client, path)
    for _ in range(3):
        play([ana, *others], [3, 2, 1, 0])
        play([ana, create_guest("Gus"), None], [0, 2, 1], "joey")
        start([ana, *others])
    assert queries_for(client, path) == few


def test_the_migration_records_older_matches_as_finishing_does():
    users = members("Ana", "Ben", "Cy")
    play(users, [4, 9, 0], "joey", private=False)
    play(users, [4, 4, 0])
    recorded = list(Seat.objects.order_by("pk").values())
    Seat.objects.update(place=None, finished_at=None, family="", result="", best_round=0)
    import_module("games.migrations.0005_record_past_matches").record_past_matches(apps, None)
    assert list(Seat.objects.order_by("pk").values()) == recorded
