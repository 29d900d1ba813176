"""Storing each seat's tally of a reviewed round, once."""

from typing import Any

import msgspec

from games.models import Round, Tally
from games.replays.counting import Position, count


def own_moves(played: Round, seat: int) -> set[int]:
    """The numbers of the moves that a person made in this seat: no rival's, and no timeout."""
    return set(played.moves.filter(seat=seat, by_rival=False).values_list("sequence", flat=True))


def store(played: Round, frames: list[dict[str, Any]]) -> None:
    """A rival's seat gets an empty one, so that every counted round has some. The first stands."""
    positions = msgspec.convert(frames, list[Position])
    apart = {play.kind for play in played.match.rules.other_plays}
    rows = []
    for seat in played.match.seats.all():
        counted = count(positions, seat.number, own_moves(played, seat.number), apart)
        rows.append(
            Tally(
                round=played,
                seat=seat,
                at_once=counted.at_once,
                later=counted.later,
                never=counted.never,
                turns=counted.turns,
                lays=counted.lays,
                other_plays=dict(counted.other_plays),
                key_turns=msgspec.to_builtins(counted.key_turns),
            )
        )
    Tally.objects.bulk_create(rows, ignore_conflicts=True)
