import pytest

from games.engine.catalogue import GAMES
from games.engine.refusal import Refusal
from games.engine.scoring import count_up, ends_match, next_starter
from games.engine.tile_rummy import Lay
from games.engine.tiles import value_in_hand
from tests.support.positions import build_state, table, tiles

GAME = GAMES["tile-rummy"]


def before_opening(hand, melds=""):
    given = {"hands": [tiles(hand), ["G1"]], "table": table(melds), "opened": [False, True]}
    return build_state(GAME.key, given)


def test_each_player_is_dealt_fourteen():
    state = GAME.deal(bytes(32), 4, starter=2)
    assert [len(hand) for hand in state.hands] == [14] * 4
    assert GAME.waiting(state).seats == (2,)


def test_a_low_opening_is_told_its_worth():
    with pytest.raises(Refusal) as refused:
        GAME.apply(before_opening("R8 R9 R10 B1"), 0, Lay(table("R8 R9 R10")))
    assert refused.value.code == "opening_too_low"
    assert refused.value.reason == "Your opening is worth 27; it needs 30."


def test_an_opening_may_not_move_a_joker_to_the_other_end_of_a_run():
    state = before_opening("R10 R11 R12 B1", "J B5 B6")
    with pytest.raises(Refusal, match="opening_changes_table"):
        GAME.apply(state, 0, Lay(table("B5 B6 J | R10 R11 R12")))


def test_the_table_keeps_the_order_submitted():
    state = before_opening("R10 R11 R12 B1", "B5 B6 B7")
    after = GAME.apply(state, 0, Lay(table("R12 R10 R11 | B5 B6 B7"))).state
    assert after.table == table("R10 R11 R12 | B5 B6 B7")


@pytest.mark.parametrize("move", [None, {}, {"do": "keep"}, {"do": "lay", "table": [[1, 2, 3]]}])
def test_a_move_of_the_wrong_shape_is_refused(move):
    with pytest.raises(Refusal, match="malformed"):
        GAME.read_move(move)


def test_the_winner_starts_the_next_round_or_else_the_seat_after_the_starter():
    assert next_starter(count_up(table("R5 | R1 | R9"), value_in_hand), starter=2) == 1
    assert next_starter(count_up(table("R1 | B1 | R9"), value_in_hand), starter=2) == 0


def test_a_match_ends_on_reaching_the_target_or_after_its_single_round():
    assert not ends_match([99, 0], 100)
    assert ends_match([100, 0], 100)
    assert ends_match([0, 0], None)
