from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.melds import FAULTS, arrange, fault, reads, worth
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
