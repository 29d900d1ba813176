from itertools import chain, combinations_with_replacement, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.melds import FAULTS, arrange, fault, reads, worth
from games.engine.refusal import Refusal
from tests.support.positions import tiles


@pytest.mark.parametrize(
    ("meld", "points"),
    [
        ("J R9 R10", 27),
        ("R9 R10 J", 30),
        ("R9 J J", 30),
        ("J J R9", 27),
        ("J J J", 39),
        ("J J J J", 52),
        ("R8 B8 J", 24),
        ("R12 R13 J", 0),
        ("R7 R5 R6", 0),
    ],
)
def test_a_meld_is_worth_its_best_reading_as_given(meld, points):
    assert worth(tiles(meld)) == points


@pytest.mark.parametrize(
    ("meld", "code"),
    [
        ("", "meld_too_short"),
        ("R5 R6", "meld_too_short"),
        ("R5 B6 R7", "meld_mixed"),
        ("R5 R5 B5", "group_repeats_colour"),
        ("R5 B5 G5 Y5 J", "group_too_long"),
        ("R5 R6 R6 R7", "run_repeats_number"),
        ("R5 J R8", "run_has_gap"),
        ("R12 R13 R1", "run_has_gap"),
        ("R1 R2 R3 R4 R5 R6 R7 R8 R9 R10 R11 R12 R13 J", "run_too_long"),
        ("R1 R2 R14", "not_a_meld_tile"),
    ],
)
def test_a_fault_says_exactly_what_is_wrong(meld, code):
    assert fault(tiles(meld)) == code
    assert code in FAULTS


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(st.lists(st.sampled_from(tiles("J J R1 R2 R3 R10 R11 R12 R13 B13 G13 B1")), max_size=5))
def test_arranging_agrees_with_trying_every_order(meld):
    best = max(worth(order) for order in permutations(meld))
    assert (fault(meld) is None) == (best > 0)
    if reads(meld):
        assert arrange(meld) == tuple(meld)
    elif best:
        assert sorted(arrange(meld)) == sorted(meld)
        assert worth(arrange(meld)) == best


MIDDLE = " ".join(f"R{number}" for number in range(2, 14))


@pytest.mark.parametrize(
    ("meld", "stored", "points"),
    [
        ("R12 R13 R1", "R12 R13 R1", 26),
        ("R1 R12 R13", "R12 R13 R1", 26),
        ("R12 R13 J", "R12 R13 J", 26),
        ("R13 R12 J", "J R12 R13", 36),
        ("R13 R1 J", "J R13 R1", 26),
        ("J J R1", "J J R1", 26),
        ("R1 J J", "R1 J J", 6),
        ("J R1 J", "J R1 J", 3),
        ("J R13 J", "J R13 J", 39),
        ("J R1 J J J", "J J J J R1", 47),
        ("J J J J J", "J J J J J", 55),
        (f"{MIDDLE} R1", f"{MIDDLE} R1", 91),
        (f"R1 {MIDDLE}", f"R1 {MIDDLE}", 91),
        (f"R2 R1 {MIDDLE[3:]}", f"R1 {MIDDLE}", 91),
    ],
)
def test_a_high_one_counts_one_and_is_used_where_it_is_given_or_worth_most(meld, stored, points):
    assert arrange(tiles(meld), high_one=True) == tiles(stored)
    assert worth(tiles(stored), high_one=True) == points


@pytest.mark.parametrize(
    ("meld", "code"),
    [
        ("R13 R1 R2", "run_has_gap"),
        ("R12 R13 R1 R2", "run_has_gap"),
        ("R11 R13 R1", "run_has_gap"),
        ("R12 R13 B1", "meld_mixed"),
        ("R13 R1", "meld_too_short"),
        (f"R1 {MIDDLE} R1", "run_repeats_number"),
        (f"R1 {MIDDLE} J", "run_too_long"),
    ],
)
def test_a_run_stops_at_its_high_one_and_at_thirteen_tiles(meld, code):
    with pytest.raises(Refusal, match=code) as refused:
        arrange(tiles(meld), high_one=True)
    assert "from 13 to 1" not in refused.value.reason


def test_a_high_one_is_arranged_as_well_as_by_trying_every_order():
    faces = tiles("R1 R2 R3 R10 R11 R12 R13 B1 J")
    for meld in chain(*(combinations_with_replacement(faces, size) for size in (3, 4, 5))):
        best = max(worth(order, high_one=True) for order in set(permutations(meld)))
        assert (fault(meld, high_one=True) is None) == bool(best)
        if best and not reads(meld, high_one=True):
            stored = arrange(meld, high_one=True)
            assert (sorted(stored), worth(stored, high_one=True)) == (sorted(meld), best)
