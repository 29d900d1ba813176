import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection
from django.utils import timezone

from games.actions import due_matches
from games.engine.catalogue import GAMES
from games.engine.refusal import Refusal
from games.models import Match, Score
from games.play import rounds
from tests.support.matches import Party
from tests.support.random_play import random_move

pytestmark = pytest.mark.django_db

DRAW = {"do": "draw"}
GO_OUT = {"do": "lay", "table": [["R1", "R2", "R3"]]}
NEARLY_OUT = {"hands": [["R1", "R2", "R3"], ["J", "B13"]], "pool": ["Y1", "Y2", "Y3"]}


def test_a_repeated_command_gets_its_first_answer_and_moves_once():
    party = Party().start(NEARLY_OUT)
    first = party.move(0, DRAW, id="one", turn=1)
    party.move(1, DRAW)
    assert party.move(0, DRAW, id="one", turn=1) == first
    assert party.round.moves.count() == 2


def test_a_repeat_is_still_answered_after_the_next_deal():
    party = Party().start(NEARLY_OUT)
    first = party.move(0, GO_OUT, id="out")
    for who in (0, 1):
        party.send(who, "ready", round=1)
    assert party.move(0, GO_OUT, id="out", round=1, turn=1) == first
    assert party.round.moves.count() == 0


@pytest.mark.parametrize(
    ("who", "move", "fields", "code"),
    [
        (1, DRAW, {}, "not_your_turn"),
        (0, DRAW, {"turn": 0}, "stale"),
        (0, DRAW, {"round": 2}, "stale"),
        (0, {"do": "lay", "table": [["R1", "R2"]]}, {}, "meld_too_short"),
        (0, {"do": "lay", "table": [["B11", "B12", "B13"]]}, {}, "tile_not_held"),
        (0, {"do": "fly"}, {}, "malformed"),
    ],
)
def test_a_refused_move_changes_nothing(clock, who, move, fields, code):
    party = Party().start(NEARLY_OUT)
    before = party.view()
    with pytest.raises(Refusal, match=code):
        party.move(who, move, **fields)
    assert party.view() == before
    assert not party.round.moves.exists()


def test_a_round_is_scored_and_its_winner_starts_the_next():
    party = Party().start(NEARLY_OUT, target=100)
    party.move(0, GO_OUT)
    assert list(Score.objects.order_by("seat__number").values_list("points", "hand_value")) == [
        (43, 0),
        (0, 43),
    ]
    party.send(1, "ready", round=1)
    assert party.view()["round"]["outcome"]["hands"] == [[], ["J", "B13"]]
    party.send(0, "ready", round=1)
    view = party.view()
    assert (view["round"]["number"], view["round"]["waiting"]) == (2, [0])
    assert [seat["score"] for seat in view["seats"]] == [43, 0]
    assert len({played.seed for played in party.match.rounds.all()}) == 2


def test_a_single_round_with_level_hands_is_a_drawn_match():
    party = Party().start({"hands": [["R5"], ["B5"]]}, target=None)
    party.move(0, DRAW)
    party.move(1, DRAW)
    assert (party.match.status, party.match.winner, party.match.due_at) == ("finished", None, None)
    with pytest.raises(Refusal, match="match_over"):
        party.move(0, DRAW)


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_reaches_its_target_and_every_round_replays(clock, game):
    party = Party(4, game).start(turn_seconds=60)
    rng, rules = random.Random(7), GAMES[game]
    while party.match.is_playing:
        state = rules.read_state(party.round.state)
        if rules.outcome(state) or rng.random() < 0.03:
            clock.moment = party.match.deadline
            due_matches.run_if_due(party.match.id)
        else:
            who = rules.waiting(state).seats[0]
            party.move(who, random_move(rules, rules.view(state, who), who, rng))
    match = party.match
    totals = [seat.total for seat in match.seats.all()]
    assert [total >= match.target for total in totals] == [n == match.winner for n in range(4)]
    assert sum(totals) == sum(Score.objects.values_list("points", flat=True))
    for played in match.rounds.all():
        assert rounds.replay(played) == rules.read_state(played.state)


def race(*jobs):
    def run(job):
        try:
            return job()
        except Refusal as refusal:
            return refusal.code
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


@pytest.mark.django_db(transaction=True)
def test_of_moves_racing_each_other_and_their_timeout_exactly_one_counts():
    party = Party().start()
    match_id = party.match.id
    for turn in range(1, 9):
        who = party.view()["round"]["waiting"][0]
        Match.objects.update(deadline=timezone.now(), due_at=timezone.now())

        def move(who=who, turn=turn):
            return party.send(who, "move", move=DRAW, round=1, turn=turn)

        race(lambda: due_matches.run_if_due(match_id), move, move)
        assert party.round.moves.count() == turn
