import pytest
from django.core.management import CommandError, call_command

from games.engine.arena import Pairing, Tally, play_every_seat

pytestmark = pytest.mark.pure


@pytest.fixture
def arena(capsys):
    def run(arguments):
        call_command("arena", "--processes=1", *arguments.split())
        return capsys.readouterr()

    return run


def test_it_plays_each_strength_against_the_one_below_and_hard_against_greedy(arena):
    _heads, *rows, footnote = arena("--rounds 2").out.splitlines()
    assert [" ".join(row.split()[:4]) for row in rows] == [
        f"{game} {pairing}"
        for game in ("tile-rummy", "big-red")
        for pairing in ("medium v easy", "hard v medium", "hard v greedy")
    ]
    assert all(sum(map(int, row.split()[4:7])) == 2 for row in rows)
    assert "A drawn round counts as not won" in footnote


def test_progress_goes_to_standard_error(arena):
    printed = arena("--game joey --pairing easy:easy --rounds 4")
    assert "0/4" in printed.err
    assert "0/4" not in printed.out


def test_the_figures_depend_on_the_seed_and_not_on_the_processes(arena):
    def row(more):
        return arena(f"--game joey --pairing medium:easy --rounds 12 {more}").out.splitlines()[1]

    assert row("--seed 7") == row("--seed 7 --processes 2") != row("--seed 70")


@pytest.mark.parametrize(
    "arguments",
    ["--rounds 3", "--rounds 0", "--pairing hard", "--pairing hard:x", "--game x", "--processes 0"],
)
def test_a_bad_option_is_refused_by_name(arena, arguments):
    with pytest.raises(CommandError, match=arguments.split()[0]):
        arena(arguments)


def test_swapping_seats_gives_equal_players_equal_results():
    for seed in range(5):
        tally = play_every_seat(Pairing("joey", "medium", "medium"), seed)
        assert tally.won == tally.lost


def test_at_four_seats_each_deal_is_played_from_every_seat(arena):
    _heads, row, footnote = arena(
        "--game joey --pairing hard:hard --seats 4 --rounds 8"
    ).out.splitlines()
    assert row.split()[4:7] == ["2", "0", "6"]
    assert "Seeds 0 to 1, each played from each of 4 seats" in footnote


@pytest.mark.parametrize("arguments", ["--seats 5", "--seats 1", "--rounds 10 --seats 4"])
def test_seats_that_cannot_be_played_are_refused(arena, arguments):
    with pytest.raises(CommandError, match=arguments.split()[0]):
        arena(arguments)


def test_the_interval_is_wilsons_and_a_draw_is_not_a_win():
    assert Tally(won=50, drawn=10, lost=40).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert Tally(won=10).interval == pytest.approx((0.7225, 1), abs=1e-4)
