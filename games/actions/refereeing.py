"""What an event's organiser can do to its matches. Each is harmless when repeated or too late."""

from uuid import UUID

from games.actions.locked_match import locked_match
from games.models import Match
from games.play import rounds


def call_time(match_id: UUID) -> None:
    """Score the round in play as if it were blocked, and finish the match, even a paused one."""
    with locked_match(match_id) as snapshot:
        if not snapshot.match.is_playing:
            return
        if not snapshot.outcome:
            step = snapshot.match.rules.call_time(snapshot.state)
            rounds.record(snapshot, step, move=rounds.CALL_OF_TIME)
        rounds.end_early(snapshot, Match.Status.FINISHED, Match.Ending.TIME)


def hold_for_organiser(match_id: UUID, held: bool) -> None:
    """A moderator's pause is a separate one, and play waits for both to end."""
    with locked_match(match_id) as snapshot:
        match = snapshot.match
        if match.is_playing and match.held_by_organiser != held:
            match.held_by_organiser, snapshot.changed = held, True
