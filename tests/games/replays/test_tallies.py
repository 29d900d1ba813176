import pytest

from games.engine.events import Line
from games.models import Review, Tally
from games.replays import backlog, counting, frames
from games.replays.counting import Position, count
from games.replays.frames import Chance
from lobby.upkeep.cleanup import clean_up
from tests.support.missed_turns import missed_going_out
from tests.support.positions import tiles


def counted(rack, *turns, not_own=()):
    """Each turn is the solver's lay, and what was played, such as `laid R1 R2`."""
    hand, lines, positions = list(tiles(rack)), [], []
    for number, (best, play) in enumerate(turns):
        kind, *played = play.split()
        could = tiles(best)
        chance = Chance(0, len(played), could, (), len(could) == len(hand)) if could else None
        positions.append(Position(lines, number, (tuple(hand),), chance))
        lines = [Line(kind, 0, tuple(played))]
        for tile in played:
            hand.remove(tile)
    positions.append(Position(lines, len(turns), (tuple(hand),), None))
    own = set(range(1, len(turns) + 1)) - set(not_own)
    return count(positions, 0, own, {"discarded", "swiped"})


@pytest.mark.parametrize(
    ("turns", "at_once_later_never"),
    [
        ([("R1 R2", "drew")] * 10, (0, 0, 2)),
        ([("R1 R2", "drew"), ("", "laid R1 R2 B5")], (1, 2, 0)),
        ([("R1 R2 B5", "laid R1"), ("R2 B5", "laid B5")], (1, 1, 1)),
        ([("R1 R2 B5", "laid G7 G8")], (2, 0, 1)),
        ([("R1", "drew"), ("R2 R1 B5", "laid G7 G8")], (2, 0, 1)),
        ([("R1", "drew"), ("R1 R1", "drew")], (0, 0, 2)),
        ([("R1 R2", "discarded R1")], (0, 0, 1)),
        ([("R1 R2", "drew"), ("R1 R2", "swiped R2")], (0, 0, 1)),
        ([("R1", "swiped B5")], (0, 0, 0)),
    ],
)
def test_a_tile_counts_once(turns, at_once_later_never):
    total = counted("R1 R1 R2 B5 G7 G8 Y9", *turns)
    assert (total.at_once, total.later, total.never) == at_once_later_never


def test_a_stand_ins_turns_add_nothing():
    turns = [("R1", "drew"), ("R1 R2 B5", "laid R1 R2"), ("B5", "drew")]
    total = counted("R1 R2 B5 Y9", *turns, not_own=(2, 3))
    assert (total.turns, total.lays, total.at_once, total.later, total.never) == (1, 0, 0, 0, 1)


def test_going_out_leads_and_near_repeats_are_dropped():
    total = counted(
        "R1 R2 R3 R4 B1 B2 G7",
        ("B1", "drew"),
        ("R1 R2 R3", "drew"),
        ("R1 R2 R3 R4", "drew"),
        ("R1 R2 R3 R4", "drew"),
        ("", "laid R1 R2 R3 R4 B1"),
        ("B2 G7", "drew"),
        ("B2 G7", "drew"),
    )
    assert [(turn.move, turn.stranded) for turn in total.key_turns] == [(6, 2), (3, 0), (1, 0)]


def test_only_a_few_turns_are_kept():
    rack = [f"R{number}" for number in range(1, 10)]
    total = counted(" ".join(rack), *((tile, "drew") for tile in rack))
    assert (total.never, len(total.key_turns)) == (9, counting.KEY_TURNS)


@pytest.mark.django_db
def test_a_review_that_was_stored_uncounted_is_counted_without_the_solver(monkeypatch):
    missed_going_out()
    backlog.store_some.run()
    first = list(Tally.objects.order_by("seat").values_list("at_once", "later", "key_turns"))
    stored = bytes(Review.objects.get().frames)
    Tally.objects.all().delete()
    monkeypatch.setattr(frames, "best_lay", None)
    for _ in range(2):
        clean_up()
        backlog.store_some.run()
    again = list(Tally.objects.order_by("seat").values_list("at_once", "later", "key_turns"))
    assert (again, again[0][:2]) == (first, (1, 2))
    assert bytes(Review.objects.get(due_at=None).frames) == stored
