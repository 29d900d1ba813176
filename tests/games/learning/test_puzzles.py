import threading
from datetime import UTC, date, datetime, timedelta

import pytest
from django.db import connection
from django.template import RequestContext, Template
from django.test import Client
from django.utils import timezone

from accounts import members
from accounts.models import User
from accounts.personal_data import personal_data
from games.learning.puzzles import supply, workshop
from games.learning.puzzles.streaks import Record
from games.models import DailyPuzzle, PuzzleResult
from lobby.upkeep.cleanup import clean_up
from tests.support.members import create_member, user_of
from tests.support.positions import table
from tests.support.puzzles import ANOTHER, RACK, TABLE, TIDIEST

pytestmark = pytest.mark.django_db

MONDAY = date(2027, 3, 8)
TUESDAY, WEDNESDAY, THURSDAY = (MONDAY + timedelta(days) for days in (1, 2, 3))


@pytest.fixture(autouse=True)
def at(monkeypatch):
    """Sets the time, in UTC. It starts at 11 on Monday, when it is Tuesday in the far east."""

    def set_time(day, hour=11):
        moment = datetime(day.year, day.month, day.day, hour, tzinfo=UTC)
        monkeypatch.setattr(timezone, "now", lambda: moment)

    monkeypatch.setattr(supply, "workshop", workshop.Workshop())
    monkeypatch.setattr(supply, "_remembered", {})
    set_time(MONDAY)
    return set_time


def store(day):
    fields = {"table": TABLE, "rack": RACK, "solution": TIDIEST}
    DailyPuzzle.objects.get_or_create(day=day, defaults=fields)
    return f"/puzzles/{day}/"


def send(client, url, melds):
    return client.post(url, {"moves": [{"do": "lay", "table": melds}]}, "application/json")


def solve(client, day, melds=TIDIEST):
    return send(client, store(day), melds).json()["verdict"]


def streak(client, today):
    return Record.of(user_of(client), today).streak


def test_everyone_gets_the_stored_puzzle_and_no_solution(client):
    page = client.get("/puzzles/today/", follow=True)
    row = DailyPuzzle.objects.get()
    assert row.day == MONDAY
    assert page.context["exercise"] == {
        **Client().get(f"/puzzles/{MONDAY}/").context["exercise"],
        "seats": page.context["exercise"]["seats"],
    }
    assert DailyPuzzle.objects.get().table == row.table
    made = [meld for meld in row.solution if meld not in row.table]
    assert made
    assert not any(str(meld).replace("'", '"') in page.text for meld in made)
    assert not User.objects.exists()


def test_a_day_cannot_be_worked_out_ahead():
    first = supply.daily(MONDAY).puzzle
    DailyPuzzle.objects.all().delete()
    assert supply.daily(MONDAY).puzzle != first


def test_the_puzzle_that_another_process_stored_first_is_the_days(monkeypatch):
    make = supply.make_puzzle
    monkeypatch.setattr(supply, "make_puzzle", lambda *args: store(MONDAY) and make(*args))
    assert supply.daily(MONDAY).puzzle.rack == RACK


@pytest.mark.django_db(transaction=True)
def test_two_who_ask_at_once_get_one_puzzle():
    got, together = [], threading.Barrier(2)

    def ask():
        together.wait()
        got.append(supply.daily(MONDAY).puzzle)
        connection.close()

    threads = [threading.Thread(target=ask) for _ in range(2)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert got == [supply.daily(MONDAY).puzzle] * 2


@pytest.mark.parametrize(
    ("zone", "day"),
    [
        ("0", MONDAY),
        ("780", TUESDAY),
        ("99999999999", TUESDAY),
        ("-720", date(2027, 3, 7)),
        ("x", MONDAY),
    ],
)
def test_today_is_the_players_own(client, zone, day):
    client.cookies["meldhall_zone"] = zone
    assert client.get("/puzzles/today/").url == f"/puzzles/{day}/?today"


@pytest.mark.parametrize(
    "path", [WEDNESDAY, "2020-01-01", "2027-02-30", "easy/0", "easy/1000000", "odd/1", "odd"]
)
def test_what_is_not_a_puzzle_is_not_found_or_made(client, path):
    assert client.get(f"/puzzles/{path}/").status_code == 404
    assert send(client, f"/puzzles/{path}/hint/", TIDIEST).status_code == 404
    assert not DailyPuzzle.objects.exists()


def test_any_full_lay_counts_and_the_first_is_kept(client):
    verdict = solve(client, MONDAY, ANOTHER)
    assert verdict["solved"]
    assert verdict["words"] == "You changed 2 melds, and it can be done with 1. Streak: 1 day."
    assert "the fewest possible" in solve(client, MONDAY)["words"]
    result = PuzzleResult.objects.get()
    assert (result.user.is_guest, result.melds_changed, result.solved_on) == (True, 2, MONDAY)
    assert client.get(store(MONDAY)).context["puzzle"]["earlier"] == verdict


def test_part_of_the_rack_or_an_illegal_lay_solves_nothing(client):
    DailyPuzzle.objects.create(day=MONDAY, table=TABLE, rack=(*RACK, "B12"), solution=TIDIEST)
    assert solve(client, MONDAY)["words"].startswith("1 tile is still on your rack.")
    refused = send(client, store(MONDAY), (*TABLE, *table("B4 G4 B12")))
    assert (refused.status_code, refused.json()["code"]) == (422, "meld_mixed")
    passed = client.post(store(MONDAY), {"moves": [{"do": "draw"}]}, "application/json")
    assert not passed.json()["verdict"]["solved"]
    assert not User.objects.exists()


def test_a_shared_result_spoils_nothing(client):
    assert solve(client, MONDAY)["share"].splitlines() == [
        "Meldhall · Puzzle of 8 Mar 2027 · Easy",
        "✅ Solved unaided",
        "⭐ In the fewest changes",
        "🔥 Streak: 1 day.",
        "http://testserver/puzzles/2027-03-08/",
    ]


def test_a_hint_marks_a_result_only_before_it_is_solved(client):
    assert sorted(client.post(store(MONDAY) + "hint/").json()["tiles"]) == sorted(RACK)
    assert "Solved with a hint" in solve(client, MONDAY)["share"]
    solve(client, TUESDAY)
    client.post(store(TUESDAY) + "hint/")
    assert "Solved unaided" in solve(client, TUESDAY)["share"]


def test_a_streak_waits_for_today_and_the_archive_does_not_mend_it(client, at):
    for day in (MONDAY, TUESDAY):
        at(day)
        solve(client, day)
    assert [streak(client, day) for day in (TUESDAY, WEDNESDAY, THURSDAY)] == [2, 2, 0]
    at(THURSDAY)
    solve(client, THURSDAY)
    client.cookies["meldhall_zone"] = "-720"  # Where it is still Wednesday.
    assert "Streak" not in solve(client, WEDNESDAY)["words"]
    assert streak(client, THURSDAY) == 1
    assert Record.of(user_of(client), THURSDAY).best_streak == 2


def test_a_streak_goes_by_the_players_date(client, at):
    client.cookies["meldhall_zone"] = "-480"
    solve(client, MONDAY)
    at(WEDNESDAY, hour=7)
    assert solve(client, TUESDAY)["words"].endswith("Streak: 2 days.")


def test_someone_who_may_not_be_a_guest_is_still_judged(client, settings):
    settings.GUEST_PLAY = False
    verdict = solve(client, MONDAY)
    assert verdict["solved"]
    assert verdict["words"].endswith("Sign in to keep your results.")
    assert not User.objects.exists()


def test_an_endless_puzzle_is_solved_at_its_own_link_and_counted(client):
    assert client.get("/puzzles/medium/").url.startswith("/puzzles/medium/")
    solution = supply.endless("medium", 7, "").puzzle.solution
    supply._remembered.clear()
    assert send(client, "/puzzles/medium/7/", solution).json()["verdict"]["solved"]
    assert [one["solved"] for one in client.get("/puzzles/").context["endless"]] == [0, 1, 0]


def test_one_source_has_only_its_share_of_the_making(client, at, monkeypatch):
    monkeypatch.setattr(workshop, "EFFORT_A_MINUTE", 1)
    assert client.get("/puzzles/easy/1/").status_code == 200
    assert client.get("/puzzles/easy/2/").status_code == 429
    assert send(client, "/puzzles/easy/2/", TABLE).json()["code"] == "busy"
    assert client.get("/puzzles/easy/1/").status_code == 200
    assert client.get(f"/puzzles/{MONDAY}/").status_code == 200
    assert client.get("/puzzles/easy/3/", REMOTE_ADDR="127.0.0.2").status_code == 200
    at(MONDAY, hour=12)
    assert client.get("/puzzles/easy/2/").status_code == 200


def test_a_full_queue_turns_people_away(client, monkeypatch):
    monkeypatch.setattr(workshop, "MOST_WAITING", 0)
    monkeypatch.setattr(supply, "workshop", workshop.Workshop())
    with supply.workshop.turn():
        assert client.get("/puzzles/easy/1/")["Retry-After"] == "5"
    assert client.get("/puzzles/easy/1/").status_code == 200


def test_the_archive_reaches_from_the_first_puzzle_to_today(client):
    store(date(2027, 1, 30))

    def month(asked):
        page = client.get("/puzzles/", {"month": asked}).context
        days = [one.day for week in page["weeks"] for one in week if one.is_open]
        return str(days[0]), str(days[-1]), bool(page["earlier"]), bool(page["later"])

    assert month("1999-01") == ("2027-01-30", "2027-01-31", False, True)
    assert month("2027-02") == ("2027-02-01", "2027-02-28", True, True)
    assert month("odd") == month("9999-12") == ("2027-03-01", "2027-03-08", True, False)
    assert client.get("/puzzles/2027-02-10/").status_code == 200


def test_the_home_card_takes_one_query_and_makes_no_puzzle(
    client, rf, at, django_assert_num_queries
):
    solve(client, MONDAY)
    at(TUESDAY)
    request = rf.get("/")
    request.user, request.session = user_of(client), {}
    with django_assert_num_queries(1):
        card = Template("{% load puzzles %}{% puzzle_card %}").render(RequestContext(request))
    assert "Streak: 1 day." in card
    assert "Play today" in card
    assert DailyPuzzle.objects.count() == 1


def test_results_follow_a_guest_into_an_account_and_go_with_it(client, at):
    member, own = create_member("ana"), Client()
    own.force_login(member)
    solve(client, MONDAY)
    at(TUESDAY)
    solve(own, MONDAY, ANOTHER)
    client.post(store(TUESDAY) + "hint/")
    own.post(store(WEDNESDAY) + "hint/")
    solve(client, WEDNESDAY)
    members.merge(user_of(client), member)
    kept = {one.pop("puzzle"): one for one in personal_data(member)["puzzles"]}
    assert {name: (one["solved_on"], one["helped"]) for name, one in kept.items()} == {
        str(MONDAY): (MONDAY, False),
        str(TUESDAY): (None, True),
        str(WEDNESDAY): (TUESDAY, False),
    }
    members.delete(member)
    assert not PuzzleResult.objects.exists()


def test_a_guest_who_only_solves_puzzles_is_not_cleared_away(client, at):
    solve(client, MONDAY)
    User.objects.update(date_joined=timezone.now() - timedelta(days=60))
    clean_up()
    assert PuzzleResult.objects.exists()
