import json
import re

import pytest

from accounts.guests import create_guest
from accounts.personal_data import personal_data
from games.actions.merging import move_seats
from games.actions.moderating import void
from games.models import ROUND_FORMAT, Match, Move, Review, Round, Seat, Tally
from games.replays import backlog, frames, reviews
from tests.support.matches import Party
from tests.support.missed_turns import DRAW, missed_going_out
from tests.support.positions import table, tiles
from tests.support.records import end, members, queries_for
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db


def address(party, rest=""):
    return f"/matches/{party.match.id}/review/{rest}"


def review(party, who=0):
    return signed_in(party.users[who]).get(address(party))


def retry(party, turn, *moves):
    client = signed_in(party.users[0])
    return client.post(address(party, turn), {"moves": moves}, content_type="application/json")


def lay(text):
    return {"do": "lay", "table": table(text)}


def embedded(response, name):
    return json.loads(re.search(f'<script id="{name}"[^>]*>(.*?)</script>', response.text)[1])


def deal_again(party):
    for who in (0, 1):
        party.send(who, "ready", round=party.round.number)


def test_the_review_sums_the_finished_rounds_and_leads_with_going_out():
    given = {"hands": [tiles("B1 B2 B3 B4 Y9"), tiles("R7")], "table": table("R4 R5 R6")}
    party = Party().start({**given, "pool": tiles("G1")}, target=500)
    party.move(0, DRAW)
    party.move(1, lay("R4 R5 R6 R7"))
    deal_again(party)
    missed_going_out(party)
    deal_again(party)
    party.arrange({**given, "pool": tiles("G1")})
    party.move(0, DRAW)

    page = review(party)
    assert "You laid 3 of the 7 tiles that you could have laid" in page.text
    assert [(m.round_number, m.turn.move) for m in page.context["summary"].moments] == [
        (2, 1),
        (1, 1),
    ]
    assert not re.search("mistake|blunder|wrong|Discards", page.text)
    assert "Nothing was held back" in review(party, 1).text

    client = signed_in(party.users[0])
    assert embedded(client.get(address(party, "2/1/")), "task")["next"] == address(party, "1/1/")
    assert embedded(client.get(address(party, "1/1/")), "task")["next"] is None
    assert client.get(address(party, "3/1/")).status_code == 404
    assert client.post(address(party, "3/1/hint/")).status_code == 404


@pytest.mark.parametrize("played_by", [{"by_rival": True}, {"seat": None}])
def test_a_turn_of_a_rival_or_the_clock_is_not_ones_own(played_by):
    party = missed_going_out()
    Move.objects.filter(sequence=1).update(**played_by)
    summary = review(party).context["summary"]
    assert (summary.turns, summary.share.at_once, summary.moments) == (1, 3, [])
    assert retry(party, "1/1/", DRAW).status_code == 404


def test_rumbaroo_counts_lays_swipes_and_discards_apart():
    given = {
        "hands": [tiles("R5 R9 B1 B2 B3 G4 G12"), tiles("Y2 Y7 Y11")],
        "table": table("R4 J R6"),
        "pool": tiles("G10 B11 Y13"),
        "pile": ["R1"],
    }
    party = Party(2, "joey").start(given)
    for move in ({"do": "discard", "tile": "R9"}, {"do": "swipe", "tile": "R5", "at": [0, 1]}):
        party.move(0, move)
        party.move(1, DRAW)
    party.move(0, {**lay("R4 R5 R6 | B1 B2 B3"), "target": 1, "hit": "skip"})
    end(party.match)

    page = review(party)
    shown = re.findall(r"<dt>(\w+)</dt><dd>(\d+)</dd>", page.text)
    assert shown == [("Lays", "1"), ("Swipes", "1"), ("Discards", "1")]
    assert page.context["summary"].share.laid == 3
    assert "You discarded:" in page.text
    assert retry(party, "1/1/", {"do": "call"}).json()["verdict"] is None
    discarded = retry(party, "1/1/", {"do": "discard", "tile": "R9"}).json()["verdict"]
    assert discarded == {"found": False, "laid": 0, "went_out": False}
    laid = {**lay("R4 J R6 | B1 B2 B3"), "target": 1, "hit": "draw"}
    assert retry(party, "1/1/", laid).json()["verdict"]["laid"] == 3


def test_any_lay_as_large_counts_and_a_retry_changes_nothing():
    given = {"hands": [tiles("R7 R8 R9 B7 G7"), tiles("Y1")], "pool": tiles("Y5")}
    party = Party().start({**given, "table": table("Y9 B9 G9")})
    party.move(0, DRAW)
    end(party.match)
    before = party.round.state

    def found(text):
        return retry(party, "1/1/", lay(text)).json()["verdict"]["found"]

    assert found("Y9 B9 G9 R9 | R7 B7 G7")
    assert found("G7 R7 B7 | R9 Y9 B9 G9")
    assert not found("Y9 B9 G9 | R7 R8 R9")
    refused = retry(party, "1/1/", lay("Y9 B9 G9 | R7 R8"))
    assert (refused.status_code, bool(refused.json()["reason"])) == (422, True)
    hint = signed_in(party.users[0]).post(address(party, "1/1/hint/")).json()
    assert sorted(hint["tiles"]) == ["B7", "G7", "R7", "R9"]
    assert party.round.state == before


def test_only_a_player_has_a_review_and_only_of_their_own_turns(client):
    party = missed_going_out()
    stranger = signed_in(create_guest("Eve"))
    for private in (True, False):
        Match.objects.update(private=private)
        for visitor in (client, stranger):
            assert visitor.get(address(party)).status_code == 404
            assert visitor.get(address(party, "1/1/")).status_code == 404
    assert signed_in(party.users[1]).get(address(party, "1/1/")).status_code == 404
    for turn in ("1/0/", "1/2/", "1/3/", "1/4/", "2/1/", f"1/{10**30}/", f"{10**30}/1/"):
        assert retry(party, turn, DRAW).status_code == 404


def test_a_round_that_cannot_be_read_is_named_and_one_in_hand_is_waited_for(monkeypatch):
    party = missed_going_out()
    with monkeypatch.context() as busy:
        busy.setattr(reviews, "WAIT_SECONDS", 0)
        busy.setattr(reviews, "store", lambda _: False)
        waiting = review(party)
        assert (waiting.status_code, waiting["Refresh"]) == (202, "3")
    Round.objects.update(format=ROUND_FORMAT + 1)
    assert "Round 1 is left out" in review(party).text
    assert retry(party, "1/1/", DRAW).status_code == 409


def test_an_older_review_is_counted_when_first_needed_and_solved_no_more(monkeypatch):
    party = missed_going_out()
    backlog.store_some.run()
    Tally.objects.all().delete()
    monkeypatch.setattr(frames, "best_lay", None)
    assert "You laid 3 of the 3 tiles" in review(party).text
    assert (Tally.objects.count(), Review.objects.get().due_at) == (2, None)


def test_the_replays_record_is_as_it_was():
    party = missed_going_out()
    page = signed_in(party.users[0]).get(f"/matches/{party.match.id}/rounds/1/")
    record = embedded(page, "record")
    assert " ".join(record) == "match round rules rounds target viewer seats outcome frames"
    assert " ".join(record["frames"][0]) == "lines turn waiting play hands chance"
    assert record["frames"][0]["chance"] == {
        "seat": 0,
        "played": 0,
        "tiles": ["R3", "R7"],
        "table": [["R3", "R4", "R5", "R6", "R7"]],
        "goes_out": True,
    }
    assert embedded(page, "own-moves") == [1, 3]


def test_the_trend_follows_privacy_merging_and_voiding(client, monkeypatch):
    monkeypatch.setattr(backlog, "SECONDS_A_SWEEP", 60)
    (member,) = members("Mia")
    parties = [missed_going_out() for _ in range(3)]
    Seat.objects.filter(match=parties[0].match).update(public=True)
    backlog.store_some.run()

    def charted(visitor, path="/players/mia/"):
        trends = visitor.get(path).context["trends"]
        return [point.match_id for trend in trends for point in trend.points]

    newest_first = [party.match.id for party in reversed(parties)]
    assert charted(signed_in(parties[2].users[0]), "/history/") == newest_first[:1]
    owner = signed_in(member)
    move_seats(parties[0].users[0], member)
    few = queries_for(owner, "/players/mia/")
    for party in parties[1:]:
        move_seats(party.users[0], member)
    assert queries_for(owner, "/players/mia/") == few
    assert charted(owner) == newest_first
    assert charted(client) == newest_first[2:]
    assert "/review/" not in client.get("/players/mia/").text
    assert charted(signed_in(parties[1].users[1])) == newest_first[1:]
    void(newest_first[0])
    assert charted(owner) == newest_first[1:]
    assert [row["later"] for row in personal_data(member)["reviews"]] == [2, 2, 2]
