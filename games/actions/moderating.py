"""What a moderator can do to a match."""

from uuid import UUID

from games.actions.locked_match import locked_match
from games.engine.refusal import Refusal, gettext_noop
from games.models import Match
from games.play import rounds


def hold(match_id: UUID) -> None:
    with locked_match(match_id) as snapshot:
        snapshot.require_playing()
        if snapshot.match.held:  # An organiser's pause is no reason to refuse.
            snapshot.require_not_held()
        snapshot.match.held = snapshot.changed = True
        snapshot.withdraw_offers()


def release(match_id: UUID) -> None:
    """A pause that a player made stays, for the players to end."""
    with locked_match(match_id) as snapshot:
        if not snapshot.match.held:
            raise Refusal("not_held", gettext_noop("No moderator has paused this match."))
        snapshot.match.held, snapshot.changed = False, True


def abandon(match_id: UUID) -> None:
    with locked_match(match_id) as snapshot:
        if snapshot.match.is_playing:
            rounds.end_early(snapshot, Match.Status.ABANDONED, Match.Ending.MODERATOR)


def void(match_id: UUID) -> None:
    """Records and ratings follow from the change of status."""
    with locked_match(match_id) as snapshot:
        match = snapshot.match
        if match.status == Match.Status.VOIDED:
            raise Refusal("voided", gettext_noop("This match is void already."))
        if match.is_playing:
            rounds.end_early(snapshot, Match.Status.VOIDED)
        match.status, match.winner, snapshot.changed = Match.Status.VOIDED, None, True
        match.ending = Match.Ending.VOID
