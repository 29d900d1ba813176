"""The one write path: every change to a match is one transaction under that match's lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction

from games.live.match_view import publish_views
from games.models import Match
from games.play import finishing, notices, policy, queries, signals
from games.play.match_state import Snapshot


@contextmanager
def locked_match(match_id: UUID) -> Iterator[Snapshot]:
    with transaction.atomic():
        # The rest is read after the lock is won: a join would see it as it was before the wait.
        snapshot = Snapshot.of(queries.get(Match, id=match_id, lock=True))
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
    save(snapshot.match)
    if has_ended:
        finishing.record_match(snapshot.match, snapshot.seats)
        signals.match_ended.send(Match, match=snapshot.match, seats=snapshot.seats)
    publish_views(snapshot)
    if has_ended or snapshot.leavers != snapshot.leavers_before:
        signals.tell_the_room(snapshot.match.id)


def save(match: Match) -> None:
    match.version += 1
    queries.update(match)
