import pytest
from django.db import connection

from games.actions import rival_turns
from games.engine.catalogue import GAMES
from games.engine.refusal import Refusal
from games.play import rounds
from lobby.upkeep.sweep import sweep
from tests.support.matches import Party
from tests.support.positions import tiles

pytestmark = pytest.mark.django_db

DRAW = {"do": "draw"}
POSITION = {"hands": [tiles("R1 R5"), tiles("B1 B7")], "pool": tiles("Y1 Y3 Y5 Y7"), "turn": 1}


@pytest.fixture
def alone(clock):
    """One person, and a rival whose turn it is."""
    party = Party(1, rivals=1).start({**POSITION, "turn": 0})
    party.move(0, DRAW)
    return party


def test_a_rival_moves_after_a_pause_and_a_repeated_dispatch_moves_once(clock, rivals, alone):
    clock.run(0.5, alone)
    assert not rivals
    clock.run(0.5, alone)
    rivals.append(rivals[0])
    rivals.play()
    assert [move.by_rival for move in alone.round.moves.all()] == [False, True]


def test_a_lost_dispatch_is_sent_again(clock, rivals, alone):
    clock.run(1, alone)
    rivals.clear()
    clock.run(9, alone)
    assert not rivals
    clock.run(1, alone)
    rivals.play()
    assert alone.view()["round"]["waiting"] == [0]


@pytest.mark.django_db(transaction=True)
def test_a_rival_is_shown_only_its_view_and_thinks_under_no_lock(clock, rivals, alone, monkeypatch):
    seen, choose = [], rival_turns.choose_move

    def watched(game, view, *rest):
        seen.append((view, connection.in_atomic_block))
        return choose(game, view, *rest)

    monkeypatch.setattr(rival_turns, "choose_move", watched)
    rules = alone.match.rules
    expected = rules.view(rules.read_state(alone.round.state), 1)
    clock.run(1, alone)
    rivals.play()
    assert seen == [(expected, False)]


def test_only_someone_alone_can_skip_the_pause(rivals, alone):
    alone.send(0, "hurry")
    rivals.play()
    assert alone.view()["round"]["waiting"] == [0]
    with pytest.raises(Refusal, match="not_alone"):
        Party(2, rivals=1).start().send(0, "hurry")


def test_rivals_wait_while_their_person_is_gone_and_play_on_another_day(clock, rivals, alone):
    alone.disconnect(0)
    clock.jump(3 * 24 * 3600)
    clock.run(20)
    assert not rivals
    alone.connect(0)
    clock.run(1, alone)
    rivals.play()
    assert alone.view()["round"]["waiting"] == [0]


def test_a_stand_in_does_not_move_for_a_player_who_came_back_while_it_thought(
    clock, rivals, monkeypatch
):
    party, choose = Party().start(POSITION), rival_turns.choose_move
    party.send(1, "leave")
    clock.run(1, party)
    monkeypatch.setattr(
        rival_turns, "choose_move", lambda *args: party.send(1, "back") and choose(*args)
    )
    assert rivals
    rivals.play()
    assert not party.round.moves.exists()


@pytest.mark.parametrize("game", ["tile-rummy", "big-red"])
def test_rivals_play_a_round_out_through_the_write_path(clock, rivals, game):
    party = Party(1, game, rivals=3).start(target=None)
    while party.match.is_playing:
        play = party.view()["round"]["play"]
        if "give" in play["choices"]:
            party.move(0, {"do": "give", "tile": play["hand"][0]})
        elif play["choices"]:
            party.move(0, {"do": "keep"} if play.get("drawn") else DRAW)
        else:
            party.send(0, "hurry")
            assert rivals
            rivals.play()
    assert rounds.replay(party.round) == GAMES[game].read_state(party.round.state)


def test_a_match_that_nobody_touches_for_30_days_is_abandoned(clock, alone):
    alone.disconnect(0)
    clock.jump(30 * 24 * 3600 - 1)
    sweep()
    assert alone.match.status == "playing"
    clock.run(1)
    assert (alone.match.status, alone.match.winner, alone.match.due_at) == ("abandoned", None, None)
    assert alone.view()["round"]["waiting"] == []
