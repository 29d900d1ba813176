"""Seating, over whole nights."""

import random
from collections import Counter
from itertools import combinations, permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from lobby.events.seating import Seating, seat

pytestmark = pytest.mark.pure
METHODS = ("mixed", "swiss")


def night(count, size, method, stages, seed=0):
    """The standings are shuffled before each stage."""
    dice, past = random.Random(seed), []
    for _ in range(stages):
        players = dice.sample(range(count), count)
        past.append(seat(players, size, method, past, dice.getrandbits(32)))
    return past


def meetings(past):
    tables = (table for stage in past for table in stage.tables)
    return Counter(two for table in tables for two in combinations(sorted(table), 2))


def repeats(past):
    return meetings(past).total() - len(meetings(past))


def starts(past):
    return Counter(table[0] for stage in past for table in stage.tables)


def check(seating, players, size):
    assert sorted(seating.players) == sorted(players)
    assert (seating.bye is not None) == (size == 2 and len(players) % 2 == 1)
    sizes = [len(table) for table in seating.tables]
    assert 2 <= min(sizes) <= max(sizes) <= min(size, min(sizes) + 1)
    assert len(sizes) == (len(players) // 2 if size == 2 else -(-len(players) // size))


@pytest.mark.parametrize("size", [2, 3, 4])
def test_every_number_from_2_to_128_is_seated(size):
    for count in range(2, 129):
        for stage in night(count, size, "mixed", 2 if count < 20 else 1, seed=count):
            check(stage, range(count), size)


@settings(max_examples=25, deadline=None, derandomize=True)
@given(st.integers(2, 128), st.integers(2, 4), st.sampled_from(METHODS), st.integers(0, 999))
def test_seats_byes_and_starts_stay_fair_as_people_come_and_go(count, size, method, seed):
    dice, past = random.Random(seed), []
    for _ in range(4):
        players = dice.sample(range(count), max(2, count - dice.randrange(3)))
        seating = seat(players, size, method, past, seed)
        check(seating, players, size)
        byes, started = Counter(stage.bye for stage in past), starts(past)
        assert seating.bye is None or byes[seating.bye] == min(byes[one] for one in players)
        assert all(started[table[0]] <= started[one] for table in seating.tables for one in table)
        past.append(seating)


@pytest.mark.parametrize("method", METHODS)
def test_sixteen_at_fours_meet_nobody_twice_in_three_stages(method):
    assert [repeats(night(16, 4, method, 3, seed)) for seed in range(30)] == [0] * 30


@pytest.mark.parametrize(
    ("count", "size", "stages"),
    [(16, 4, 5), (9, 4, 3), (20, 4, 5), (10, 2, 9), (9, 2, 9), (6, 2, 5), (40, 4, 6), (22, 4, 4)],
)
def test_mixed_seating_repeats_nobody_and_shares_the_starts(count, size, stages):
    past = night(count, size, "mixed", stages)
    assert repeats(past) == 0
    started = [starts(past)[player] for player in range(count)]
    assert max(started) - min(started) <= 1


def test_repeats_that_cannot_be_avoided_are_the_fewest_possible():
    # Four at a table come from only three tables, so each table has at least one old pair.
    assert repeats(night(12, 4, "mixed", 2)) == 3


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("count", [3, 5, 9])
def test_nobody_has_a_second_bye_before_everyone_has_had_one(count, method):
    assert sorted(stage.bye for stage in night(count, 2, method, count)) == list(range(count))


def test_swiss_pairs_go_by_standing_and_the_last_has_the_bye():
    past = [Seating(((1, 4), (5, 2), (3, 7)), 6)]
    seating = seat([1, 2, 3, 4, 5, 6, 7], 2, "swiss", past, 0)
    assert ([set(table) for table in seating.tables], seating.bye) == ([{1, 2}, {3, 4}, {5, 6}], 7)


def test_swiss_fours_go_by_standing_with_the_smaller_table_last():
    past = [Seating(((1, 5, 9), (2, 6, 10), (3, 7, 11), (4, 8)))]
    tables = seat(range(1, 12), 4, "swiss", past, 0).tables
    assert [sorted(table) for table in tables] == [[1, 2, 3, 4], [5, 6, 7, 8], [9, 10, 11]]


@pytest.mark.parametrize("seed", range(5))
def test_swiss_pairs_have_a_rematch_only_if_every_pairing_does(seed):
    past = night(6, 2, "swiss", 5, seed)
    for number, stage in enumerate(past):
        met = meetings(past[:number])
        fewest = min(
            sum(met[tuple(sorted(order[at : at + 2]))] ** 2 for at in (0, 2, 4))
            for order in permutations(range(6))
        )
        assert sum(met[two] ** 2 for two in meetings([stage])) == fewest


def test_a_leader_who_has_met_everyone_nearby_is_paired_further_down():
    past = [Seating(((0, other),)) for other in range(1, 15)]
    assert set(seat(range(16), 2, "swiss", past, 0).tables[0]) == {0, 15}


def test_the_same_arguments_give_the_same_seats():
    assert night(14, 4, "mixed", 3, 1) == night(14, 4, "mixed", 3, 1) != night(14, 4, "mixed", 3, 2)
