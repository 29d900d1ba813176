"""Whole matches under house rules: totals below zero, places, endings and their records."""

import pytest
from django.urls import reverse

from accounts.personal_data import personal_data
from games.play import finishing, rounds
from games.play.reading import read_match
from games.replays import reviews
from lobby.actions.regular_tables import standings
from tests.support.matches import Party
from tests.support.positions import tiles
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db

RUN = tiles("R1 R2 R3")


def win_round(party, winner, *held):
    """`held` is each other seat's hand, in order."""
    hands = [tiles(hand) for hand in held]
    hands.insert(winner, RUN)
    party.arrange({"hands": hands, "turn": winner, "rules": party.match.house_rules})
    party.move(winner, {"do": "lay", "table": [RUN]})
    for who in range(len(hands)) if party.match.is_playing else ():
        party.send(who, "ready", round=party.match.round_number)


def results(party):
    return list(party.match.seats.values_list("total", "place", "best_round"))


def test_six_play_the_club_preset_to_its_third_round_and_every_record_agrees():
    party = Party(6, members=True).start(preset="club")
    view = party.view()
    assert (view["rounds"], view["target"], view["rules"]["joker"]) == (3, None, 50)
    assert view["round"]["play"]["pool"] == 160 - 6 * 14
    assert rounds.replay(party.round) == read_match(party.match.pk).state
    win_round(party, 0, "J", "J J", "B5", "B5", "B13")
    win_round(party, 1, "B1", "B2", "B3", "B3", "B4")
    assert party.match.is_playing
    win_round(party, 0, "B1", "B1", "B1", "B1", "B1")
    totals = [177, -38, -103, -9, -9, -18]
    assert results(party) == list(
        zip(totals, [1, 5, 6, 2, 2, 4], [173, 13, 0, 0, 0, 0], strict=True)
    )
    match = party.match
    assert (match.ending, match.winner, match.rated) == ("rounds", 0, False)
    assert [row.points for row in standings(party.room)] == sorted(totals, reverse=True)

    (record,) = personal_data(party.users[2])["matches"]
    assert (record["round_limit"], record["house_rules"]) == (3, match.house_rules)
    assert [played["scores"][2]["points"] for played in record["rounds"]] == [-100, -2, -1]
    client = signed_in(party.users[2])
    for path in ("/history/", f"/matches/{match.pk}/", f"/players/{party.users[2].username}/"):
        page = client.get(path).text
        assert '<bdi dir="ltr">\N{MINUS SIGN}103</bdi> pts' in page
        assert "3 rounds" in page
        assert "lus-minus" in page


def test_a_replay_has_the_rules_and_each_seats_gain(monkeypatch):
    party = Party().start(preset="box", rounds=2)
    win_round(party, 0, "B9")
    win_round(party, 0, "B4")
    monkeypatch.setattr(reviews, "stored_frames", lambda _round: [])
    client = signed_in(party.users[0])
    record = client.get(reverse("replay", args=[party.match.pk, 2])).context["record"]
    assert (record["rules"], record["rounds"]) == ({"scoring": "plus-minus"}, 2)
    assert [(seat["score"], seat["gain"]) for seat in record["seats"]] == [(9, 4), (-9, -4)]


def test_equal_totals_after_the_last_round_share_their_place_and_are_rated():
    party = Party(3, members=True).start(rounds=2)
    win_round(party, 0, "J J J", "J")
    win_round(party, 1, "J J J", "J")
    assert results(party) == [(120, 1, 120), (120, 1, 120), (0, 3, 0)]
    assert (party.match.winner, party.match.rating_order) == (None, 1)


def test_rumbaroo_plays_a_fixed_number_of_rounds():
    party = Party(game="joey").start(rounds=2)
    for winner in (0, 1):
        hands = [["R5"], ["B9"]] if winner == 0 else [["B4"], ["R5"]]
        party.arrange({"hands": hands, "turn": winner})
        party.move(winner, {"do": "discard", "tile": "R5"})
        for who in (0, 1) if winner == 0 else ():
            party.send(who, "ready", round=1)
    assert (party.match.ending, results(party)) == ("rounds", [(9, 1, 9), (4, 2, 4)])


def test_totals_that_came_back_to_nothing_are_a_tie_and_count():
    party = Party().start(preset="box")
    assert party.view()["if_finished"]["ending"] == "no_score"
    win_round(party, 0, "B9")
    win_round(party, 1, "B9")
    for who in (0, 1):
        party.send(who, "finish", agree=True)
    assert (party.match.ending, party.match.counts) == ("agreement", True)
    assert [seat.result for seat in party.match.seats.all()] == ["tied", "tied"]


def test_a_penalty_places_below_any_total():
    snapshot = read_match(Party(4, members=True).start().match.pk)
    for seat, total in zip(snapshot.seats, (-1, -500, 300, 201), strict=True):
        seat.total = total
    snapshot.seats[2].left, snapshot.seats[3].stand_in_turns = True, 9
    assert finishing.places(snapshot) == [1, 2, 4, 3]


def test_a_slow_rival_draws_and_discards_in_under_half_of_the_shortest_turn(clock, rivals):
    party = Party(1, "joey", rivals=1)
    party.users[0].preferences = {"rival_speed": "slow"}
    party.users[0].save()
    hands = [[*RUN, "R4", "B9", "B11"], ["G7", "Y9"]]
    party.start({"hands": hands, "pool": ["Y2", "Y3", "R8", "B2"]}, turn_seconds=15)
    party.move(0, {"do": "lay", "table": [RUN], "target": 1, "hit": "draw"})
    for _ in range(7):
        clock.run(1, party)
        rivals.play()
    assert [move.by_rival for move in party.round.moves.all()] == [False, True, True]
    assert party.view()["round"]["waiting"] == [0]


@pytest.mark.parametrize("seconds", [15, 45])
def test_a_mob_keeps_its_twenty_seconds(seconds):
    position = {"hands": [tiles("R-mob B1 B2 B7"), tiles("G1 G5")], "pool": ["Y1"]}
    party = Party(game="wallaby").start(position, turn_seconds=seconds)
    assert party.view()["clock"]["length"] == seconds * 1000
    party.move(0, {"do": "discard", "tile": "R-mob"})
    assert party.view()["clock"]["length"] == 20_000
