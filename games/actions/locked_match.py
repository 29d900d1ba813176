"""The one write path: every change to a match is one transaction under that match's lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction

from games.live.match_view import publish_views
from games.models import Match
from games.play import finishing, match_rows, notices, policy, rows, signals
from games.play.match_state import Snapshot


@contextmanager
def locked_match(match_id: UUID, sent: match_rows.Sent | None = None) -> Iterator[Snapshot]:
    """With `sent`, the same round trip finds out whether that move is a resend."""
    with transaction.atomic():
        match, current, seats, recorded_at = match_rows.lock(match_id, sent)
        snapshot = Snapshot.from_rows(match, current, seats)
        snapshot.recorded_at = recorded_at
        yield snapshot
        if snapshot.changed:
            conclude(snapshot)


def conclude(snapshot: Snapshot) -> None:
    """All that follows a change, in its order."""
    policy.settle(snapshot)
    has_ended = snapshot.match.status != snapshot.status_before
    if has_ended and snapshot.match.status == Match.Status.FINISHED:
        finishing.place_seats(snapshot)
    notices.write(snapshot)
    snapshot.match.version += 1
    snapshot.unwritten.append((snapshot.match, rows.take_changes(snapshot.match)))
    snapshot.flush()
    if has_ended:
        finishing.record_match(snapshot.match, snapshot.seats)
        signals.match_ended.send(Match, match=snapshot.match, seats=snapshot.seats)
    publish_views(snapshot)
    if has_ended or snapshot.leavers != snapshot.leavers_before:
        signals.tell_the_room(snapshot.match.id)
