import pytest

from games.engine.refusal import Refusal
from games.models import Rating
from lobby.actions import claims
from tests.support.matches import Party
from tests.support.positions import table, tiles

pytestmark = pytest.mark.usefixtures("db", "rivals")

THREE = {"hands": table("R1 R2 R3 | B13 G2 | G9 Y2"), "pool": tiles("Y1 Y3 Y5")}


def places(party):
    return [(seat["place"], seat["placed_by"]) for seat in party.view()["seats"]]


def test_the_leader_who_resigns_loses_and_is_rated_once():
    party = Party(members=True).start({"hands": table("R1 R2 R3 | B13 G2")})
    party.move(0, {"do": "lay", "table": table("R1 R2 R3")})
    for _twice in range(2):
        party.send(0, "resign")
    assert (party.match.ending, party.match.winner) == ("resigned", 1)
    assert places(party) == [(2, "resigned"), (1, "score")]
    loser, winner = Rating.objects.order_by("user")
    assert (loser.matches, loser.mu < winner.mu) == (1, True)


def test_whoever_resigned_can_still_ask_for_a_rematch():
    party = Party().start()
    party.send(0, "resign")
    for who in (0, 1):
        party.send(who, "rematch")
    assert places(party) == [(None, "score")] * 2


def test_others_play_on_and_the_seat_cannot_be_taken_back():
    party = Party(3).start(THREE)
    party.send(0, "resign")
    party.send(0, "back")
    party.disconnect(0)
    with pytest.raises(Refusal, match="not_claimable"):
        claims.claim_seat(party.room_id, None, party.player_id(0))
    party.connect(0)
    assert (party.match.is_playing, party.view()["seats"][0]["presence"]) == (True, "left")
    with pytest.raises(Refusal, match="resigned"):
        party.move(0, {"do": "draw"})
    with pytest.raises(Refusal, match="resigned"):
        party.send(0, "pause")
    party.send(1, "resign")
    assert places(party) == [(2, "resigned"), (2, "resigned"), (1, "score")]


def test_rivals_do_not_play_on_alone():
    party = Party(1, rivals=2).start()
    party.send(0, "resign")
    assert (party.match.status, places(party)[0]) == ("finished", (3, "resigned"))


def test_a_finished_match_cannot_be_resigned():
    party = Party().start()
    party.send(0, "resign")
    with pytest.raises(Refusal, match="match_over"):
        party.send(1, "resign")
