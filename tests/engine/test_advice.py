import random
from itertools import combinations
from pathlib import Path

import msgspec
import pytest
from msgspec.structs import replace

from games.engine.advice import advice_on_lay
from games.engine.catalogue import GAMES
from games.engine.melds import identity
from games.engine.solver import best_lay
from games.engine.solver.positions import read_position
from games.engine.solver.tidiest import tidiest_lay
from games.engine.table import disturbed, lay, tiles_on
from tests.support.positions import build_state, table, tiles

DATA = Path(__file__).parents[1] / "data"


def cases(name):
    return [read_position(line) for line in (DATA / name).read_text().splitlines()]


def terms_of(case):
    return {"opening": 0 if case.opened else case.rules.opening, "high_one": case.rules.high_one}


def followed(before, advice):
    """The table that the movements lead to. Each must shift one tile, or cut one run."""
    faces, numbers = (*tiles_on(before), *advice.tiles), iter(range(200))
    rows = [tuple(next(numbers) for _ in meld) for meld in before]
    moved = [movement.tile for movement in advice.movements if movement.kind != "split"]
    assert len(set(moved)) == len(moved)
    for movement in advice.movements:
        assert set(movement.made) != set(movement.undone)
        assert {*tiles_on(movement.made)} == {*tiles_on(movement.undone), movement.tile}
        lifted = {movement.tile, movement.other if movement.kind == "free" else None}
        for row in movement.made:
            rest = set(row) - lifted
            assert not rest or any(rest <= set(old) for old in movement.undone)
        for row in movement.undone:
            rows.remove(row)
        rows += movement.made
    return tuple(tuple(faces[number] for number in row) for row in rows)


def story(before, rack, after):
    advice = advice_on_lay(table(before), tiles(rack), table(after))
    faces = (*tiles_on(table(before)), *advice.tiles)
    return ", ".join(f"{step.kind} {faces[step.tile]}" for step in advice.movements)


def test_no_lay_of_as_many_tiles_disturbs_fewer_melds():
    small = [case for case in cases("solver.jsonl") if case.opened and len(case.table) <= 8]
    tidier = 0
    for case in small:
        first, tidiest = best_lay(case.table, case.rack), tidiest_lay(case.table, case.rack)
        count = len(disturbed(case.table, tidiest.table))
        assert len(tidiest.laid) == len(first.laid), case.id
        for fewer in combinations(case.table, count - 1) if count else ():
            assert len(best_lay(fewer, case.rack).laid) < len(first.laid), case.id
        tidier += count < len(disturbed(case.table, first.table))
    assert tidier > 5


def test_it_chooses_among_the_tiles_as_well():
    # The joker serves the 1s, or the two dearer tiles that need the 9 of the group.
    before, rack = table("R9 B9 G9 Y9"), tiles("R1 G1 Y7 Y10 J")
    first, tidiest = best_lay(before, rack), tidiest_lay(before, rack)
    assert (sorted(first.laid), disturbed(before, first.table)) == (["J", "Y10", "Y7"], (0,))
    assert (sorted(tidiest.laid), disturbed(before, tidiest.table)) == (["G1", "J", "R1"], ())


@pytest.mark.parametrize("name", ["solver.jsonl", "house-solver.jsonl"])
def test_the_movements_lead_to_a_legal_lay_whatever_the_effort(name):
    for case in cases(name)[::3]:
        terms = terms_of(case)
        found = tidiest_lay(case.table, case.rack, effort=15_000, **terms)
        advice = advice_on_lay(case.table, case.rack, found.table, high_one=terms["high_one"])
        ending = followed(case.table, advice)
        assert found.effort_spent < 20_000, case.id
        assert sorted(map(identity, ending)) == sorted(map(identity, found.table)), case.id
        if found.laid:
            assert lay(case.table, ending, case.rack, high_one=terms["high_one"])[0] == ending
        assert not (terms["opening"] and advice.melds)


@pytest.mark.parametrize(
    ("before", "rack", "after", "told"),
    [
        ("R4 R5 R6", "R2 R3", "R2 R3 R4 R5 R6", "add R3, add R2"),
        ("R4 R5 R6 R7 R8", "R6", "R4 R5 R6 | R6 R7 R8", "split R7, add R6"),
        ("R4 R5 R6", "R7 B4 G4", "R5 R6 R7 | R4 B4 G4", "add R7, start B4, add G4, add R4"),
        ("B3 J B5", "B4 G9 Y9", "B3 B4 B5 | J G9 Y9", "free B4, add G9, add Y9"),
        (
            "B3 J B5 | R1 R2 R3",
            "B4 R4 G9 Y9",
            "B3 B4 B5 | R1 R2 R3 R4 | J G9 Y9",
            "free B4, add G9, add Y9, add R4",
        ),
    ],
)
def test_movements_come_in_an_order_that_breaks_little(before, rack, after, told):
    assert story(before, rack, after) == told


def advise(game, hand, **given):
    state = build_state(game, {"hands": [tiles(hand), tiles("B2 B7")], "pool": ["Y3"], **given})
    return GAMES[game].advise(state, 0)


def test_tile_rummy_says_why_to_draw_and_when_a_lay_opens():
    unopened = {"opened": [False, True], "table": table("R4 R5 R6")}
    assert advise("tile-rummy", "G1").suggestion.reason == "no_lay"
    assert advise("tile-rummy", "R7 G1 G2 G3", **unopened).suggestion.reason == "no_opening"
    opening = advise("tile-rummy", "R7 G9 G10 G11", **unopened)
    assert (opening.tiles, opening.notes) == (tiles("G9 G10 G11"), ("opens",))


@pytest.mark.parametrize(
    ("hand", "given", "move", "reason"),
    [
        ("R9 G2 Y5", {}, {"do": "discard", "tile": "R9"}, "fits_no_meld"),
        ("R9 G2", {}, {"do": "discard", "tile": "R9", "call": True}, "fits_no_meld"),
        ("R9 G2", {"called": True}, {"do": "discard", "tile": "R9"}, "fits_no_meld"),
        ("R9", {}, {"do": "discard", "tile": "R9"}, "goes_out"),
        ("R-hop G2 Y5", {}, {"do": "discard", "tile": "R-hop"}, "slows_leader"),
        ("G2 Y5", {}, {"do": "draw"}, "no_match"),
        ("J G2 Y5", {}, {"do": "draw"}, "worth_holding"),
        (
            "B5 G2 Y9",
            {"table": table("R5 G5 Y5 J")},
            {"do": "swipe", "tile": "B5", "at": (0, 3)},
            "wins_wild",
        ),
        ("R9 G2", {"croc": 3}, {"do": "draw"}, "no_croc"),
        ("G-croc G2 Y5", {"croc": 3}, {"do": "discard", "tile": "G-croc"}, "snaps_back"),
        ("R7 R8 R9", {"drawn": "R9"}, {"do": "keep"}, "keep_to_lay"),
        ("J G2", {"mob": [None, None]}, {"do": "give", "tile": "G2"}, "least_useful"),
        ("G2", {"mob": [None, None]}, {"do": "give", "tile": "G2", "call": True}, "least_useful"),
    ],
)
def test_rumbaroo_offers_a_move_with_its_reason(hand, given, move, reason):
    suggestion = advise("big-red", hand, **given).suggestion
    assert (msgspec.to_builtins(suggestion.move), suggestion.reason) == (move, reason)


def test_rumbaroo_offers_a_move_beside_a_lay_unless_that_goes_out():
    advice = advise("joey", "G4 G5 G6 R9")
    assert (advice.notes, advice.suggestion.move.tile) == (("free_action", "call"), "R9")
    out = advise("joey", "R4 R5 R6")
    assert (out.goes_out, out.notes, out.suggestion) == (True, (), None)


@pytest.mark.parametrize("key", ["joey", "big-red"])
@pytest.mark.parametrize("seed", range(3))
def test_a_round_played_by_hints_alone_is_legal_and_never_forgets_the_call(key, seed):
    game, dice = GAMES[key], random.Random(seed)
    state = game.deal(bytes([seed]) * 32, 3, 0)
    while seats := game.waiting(state).seats:
        seat = seats[0]
        advice = game.advise(state, seat, 5_000)
        hands = [hand if at == seat else ("R1",) * len(hand) for at, hand in enumerate(state.hands)]
        blind = replace(state, hands=tuple(hands), pool=("R1",) * len(state.pool), seed="00")
        assert game.advise(blind, seat, 5_000) == advice
        if advice.goes_out or (advice.tiles and dice.random() < 0.5):
            choices = {"call": "call" in advice.notes, "target": (seat + 1) % 3, "hit": "skip"}
            move = game.read_move({"do": "lay", "table": followed(state.table, advice), **choices})
        else:
            move = advice.suggestion.move
        step = game.apply(state, seat, move)
        assert "forgot_call" not in [event.line.kind for event in step.events]
        state = step.state
