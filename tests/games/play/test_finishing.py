import pytest

from games.actions import due_matches
from games.engine.refusal import Refusal
from tests.support.matches import Party
from tests.support.positions import tiles

pytestmark = pytest.mark.django_db

DRAW = {"do": "draw"}
POSITION = {"hands": [["R1"], ["B5"]], "pool": tiles("Y1 G3 Y7 G9 Y11 G13 R9 B11 R13 B2")}


def places(party, *totals):
    for number, total in enumerate(totals):
        party.match.seats.filter(number=number).update(total=total)
    for who in range(len(party.users)):
        if party.match.is_playing:
            party.send(who, "finish", agree=True)
    return [seat.place for seat in party.match.seats.all()], party.match.winner


def test_a_match_is_rated_when_all_are_members_and_hints_are_off():
    assert Party(members=True).start().match.rated
    assert not Party(members=True).start(hints=True).match.rated
    assert not Party(members=True, rivals=1).start().match.rated
    assert not Party().start().match.rated


def test_places_go_by_score_and_ties_are_shared():
    assert places(Party(4).start(), 10, 40, 10, 0) == ([2, 1, 2, 4], 1)


def test_the_last_one_left_claims_a_rated_match_from_behind():
    party = Party(members=True).start()
    party.send(1, "leave")
    assert places(party, 0, 90) == ([1, 2], 0)


@pytest.mark.parametrize(("turns", "expected"), [(3, [2, 1]), (4, [1, 2])])
def test_more_than_three_turns_of_a_stand_in_places_last(clock, rivals, turns, expected):
    party = Party(members=True).start(POSITION)
    party.send(1, "leave")
    for _ in range(turns):
        party.move(0, DRAW)
        clock.run(1, party)
        rivals.play()
    party.send(1, "back")
    assert places(party, 0, 90)[0] == expected


@pytest.mark.parametrize("members", [True, False])
def test_a_match_with_no_timer_does_not_wait_for_ever_for_a_closed_tab(clock, members):
    party = Party(members=members).start(POSITION, turn_seconds=None)
    party.disconnect(0)
    clock.run(300, party)
    assert party.view(1)["seats"][0]["presence"] == "left"


def test_the_host_of_a_rated_match_cannot_remove_a_player():
    party = Party(members=True).start()
    with pytest.raises(Refusal):
        party.send(0, "remove", player=party.player_id(1))


def test_sitting_still_does_not_save_a_rated_match_either(clock):
    party = Party(members=True).start(POSITION, turn_seconds=None)
    for minutes, presence in [(29, "here"), (1, "left")]:
        clock.jump(minutes * 60)
        due_matches.run_if_due(party.match.id)
        assert party.view(1)["seats"][0]["presence"] == presence


@pytest.mark.parametrize("going", ["leaves too", "never comes back"])
def test_whoever_stayed_longest_wins_a_rated_match_that_the_other_left(clock, going):
    party = Party(members=True).start(POSITION)
    party.send(1, "leave")
    if going == "leaves too":
        party.send(0, "leave")
    else:
        party.disconnect(0)
        party.disconnect(1)
        clock.jump(30 * 24 * 3600)
        clock.run(1)
    assert (party.match.status, party.match.winner) == ("finished", 0)


def test_a_leaver_places_behind_someone_who_only_had_a_stand_in(clock, rivals):
    party = Party(members=True).start(POSITION)
    party.send(1, "leave")
    for _ in range(4):
        party.move(0, DRAW)
        clock.run(1, party)
        rivals.play()
    party.send(1, "back")
    party.send(0, "leave")
    party.send(1, "finish", agree=True)
    assert party.match.winner == 1
