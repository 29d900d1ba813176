"""Places, tie-breaks and the comparison of same deals."""

import pytest

from lobby.events.export import as_text
from lobby.events.standings.ranking import Result, bye, rank

pytestmark = pytest.mark.pure


def table(stage, number, points, forfeits=(), **more):
    """`points` are by entrant, in the order of their chairs."""
    best = max(score for one, score in points.items() if one not in forfeits)
    return [
        Result(one, stage, number, chair, score, score == best, one in forfeits, **more)
        for chair, (one, score) in enumerate(points.items())
    ]


def places(results, same_deals=False):
    entrants = sorted({one.entrant_id for one in results})
    return [(one.entrant_id, one.place) for one in rank(entrants, results, same_deals=same_deals)]


def test_wins_come_before_points():
    results = [*table(1, 1, {1: 90, 2: 95}), *table(1, 2, {3: 1, 4: -1})]
    assert places(results) == [(2, 1), (3, 2), (1, 3), (4, 4)]


def test_those_level_on_everything_share_a_place():
    results = [*table(1, 1, {1: 5, 2: -5}), *table(1, 2, {3: 5, 4: -5})]
    assert places(results) == [(1, 1), (3, 1), (2, 3), (4, 3)]


def test_a_tie_goes_to_stronger_opponents():
    results = [*table(1, 1, {1: 9, 2: 0}), *table(1, 2, {3: 9, 4: 0}), *table(2, 1, {4: 1, 5: 0})]
    assert places(results)[:2] == [(3, 1), (1, 2)]


def test_then_it_goes_to_the_best_stage():
    results = [*table(1, 1, {1: 6, 2: 1}), *table(2, 1, {1: 4, 2: 9})]
    assert places(results) == [(2, 1), (1, 2)]


def test_same_tiles_are_those_of_the_same_chair_at_a_table_of_the_same_size():
    results = [
        *table(1, 1, {1: 30, 2: 0}),
        *table(1, 2, {3: 0, 4: 30}),
        *table(1, 3, {5: 15, 6: -9}, forfeits=[6]),
        *table(1, 4, {7: 20, 8: 0, 9: 0}),
    ]
    scores = rank(range(1, 10), results, same_deals=True)
    assert {one.entrant_id: one.versus_same_tiles for one in scores} == {
        1: 22.5,
        3: -22.5,
        5: 0,
        2: -30,
        4: 30,
        **dict.fromkeys((6, 7, 8, 9)),
    }
    assert places(results, same_deals=True)[:2] == [(4, 1), (1, 2)]
    assert places(results)[:2] == [(1, 1), (4, 1)]


def test_the_final_orders_its_players_ahead_of_the_rest_with_a_forfeit_last():
    stage = table(1, 1, {1: 40, 2: 30, 3: 20, 4: 50})
    final = table(2, 1, {1: 0, 2: -20, 3: 20}, forfeits=[1], is_final=True)
    scores = rank([1, 2, 3, 4], [*stage, *final], same_deals=False)
    assert [(one.entrant_id, one.points) for one in scores] == [(3, 20), (2, 30), (1, 40), (4, 50)]


def test_a_bye_is_a_win_with_the_winners_average():
    results = [*table(1, 1, {1: 10, 2: 0}), *table(1, 2, {3: 21, 4: 0}), *table(2, 1, {1: 99})]
    assert bye(5, 1, results) == Result(5, 1, points=15, won=True)
    assert bye(5, 3, results).points == 0


@pytest.mark.parametrize(
    "name",
    [
        "=1+1",
        "+44",
        "-Al",
        "@Al",
        "＝1",
        "007",
        "1/2",
        "1e5",
        "(5)",
        "$5",
        "TRUE",
        "May 5",
        "SEPT2",
    ],
)
def test_a_name_that_a_spreadsheet_would_change_is_marked_as_text(name):
    assert as_text(name) == f"'{name}"


def test_other_names_are_left_alone():
    names = ["Zoë", "May", "Sam (2)", "Player 7", "李", "🦊 Fox", "O'Neil", "Trueman"]
    assert [as_text(name) for name in names] == names


def test_no_formula_follows_a_semicolon():
    assert as_text("Al;=1+1") == "Al;'=1+1"
