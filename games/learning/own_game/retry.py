"""A past turn as an exercise, and what a new try at it comes to."""

from dataclasses import dataclass

import msgspec
from django.http import Http404
from msgspec import Struct

from accounts.labels import Roster
from games.engine.advice import Advice, advice_on_lay
from games.engine.events import Event
from games.engine.solver.tidiest import tidiest_lay
from games.learning.practice import Attempt, Exercise, Sitter
from games.models import Round, Seat
from games.play.rounds import MOVES_IN_VIEW
from games.play.state_diff import with_changes
from games.replays import reviews
from games.replays.frames import Chance
from games.replays.tallies import own_moves


class Verdict(Struct):
    found: bool
    laid: int
    went_out: bool


@dataclass(frozen=True)
class Retry:
    exercise: Exercise
    chance: Chance

    def judge(self, attempt: Attempt) -> Verdict | None:
        """Once no lay can follow. Any of as many tiles will do, as will any way of going out."""
        game, seat = self.exercise.game, self.exercise.seat
        if not attempt.is_over and game.laying(attempt.state, seat):
            return None
        apart = {play.kind for play in game.other_plays}
        laid = sum(
            len(line.tiles)
            for line in attempt.lines
            if line.seat == seat and line.plays_tiles and line.kind not in apart
        )
        went_out = bool(game.outcome(attempt.state)) and not game.racks(attempt.state)[seat]
        found = went_out or (laid >= len(self.chance.tiles) and not self.chance.goes_out)
        return Verdict(found, laid, went_out)

    def advice(self) -> Advice | None:
        laying = self.exercise.game.laying(self.exercise.state, self.exercise.seat)
        if laying is None:
            return None
        table, rack, high_one = laying.table, laying.rack, laying.high_one
        # The stored lay is the first that was found, and may rebuild far more melds than it must.
        tidy = tidiest_lay(table, rack, opening=laying.opening, high_one=high_one)
        after = tidy.table if len(tidy.laid) >= len(self.chance.tiles) else self.chance.table
        return advice_on_lay(table, rack, after, high_one=high_one)


def retry_of(played: Round, seat: Seat, move: int) -> Retry:
    """Only a move of the seat's own person, on which more could have gone down."""
    if move not in own_moves(played, seat.number):
        raise Http404
    chance = msgspec.convert(reviews.stored_frames(played)[move - 1]["chance"], Chance | None)
    if chance is None or chance.seat != seat.number:
        raise Http404
    match, stored, log = seat.match, played.dealt, []
    for events, changes in played.moves.filter(sequence__lt=move).values_list("events", "changes"):
        stored = with_changes(stored, changes)
        log.append([event.told_to(seat.number) for event in msgspec.convert(events, list[Event])])
    seats = list(match.seats.select_related("user"))
    roster = Roster(seats)
    exercise = Exercise(
        key=f"retry {match.pk} {played.number} {move}",
        game=match.rules,
        state=match.rules.read_state(stored),
        seat=seat.number,
        seats=[Sitter(roster.label(one), one.face, one.rival or None) for one in seats],
        rules=match.house_rules,
        log=log[-MOVES_IN_VIEW:],
    )
    return Retry(exercise, chance)
