"""The one write path: every change to a match is one transaction under that match's lock."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction

from games import broadcast, clock, plain_queries, rounds
from games.match_view import SPECTATORS, match_group, render_views
from games.models import Match
from games.placing import place_seats
from games.signals import match_ended
from games.snapshot import Snapshot


@contextmanager
def editing(match_id: UUID) -> Iterator[Snapshot]:
    with transaction.atomic():
        # The rest is read after the lock is won: a join would see it as it was before the wait.
        snapshot = Snapshot.of(plain_queries.get(Match, id=match_id, lock=True))
        yield snapshot
        if snapshot.changed:
            save(snapshot)


def save(snapshot: Snapshot) -> None:
    """Settle what follows from a change, store it, and show it to everyone after the commit."""
    match = snapshot.match
    voters = [seat for seat in snapshot.people if not seat.left]
    if match.is_playing and voters and all(seat.wants_finish for seat in voters):
        rounds.end_early(snapshot, Match.Status.FINISHED)
    answers = {seat.ready for seat in snapshot.seats if seat.present}
    if match.is_playing and snapshot.outcome and not snapshot.is_stopped and answers == {True}:
        rounds.deal_next(snapshot, snapshot.outcome)
    has_ended = match.status != snapshot.status_before
    if has_ended and match.status == Match.Status.FINISHED:
        place_seats(snapshot)
    clock.settle(snapshot)
    match.version += 1
    match.touched_at = snapshot.now
    plain_queries.update(match)
    if has_ended:
        match_ended.send(Match, match=match, seats=snapshot.seats)
    viewers = {str(seat.user_id): seat.number for seat in snapshot.people} | {SPECTATORS: None}
    views = dict(zip(viewers, render_views(snapshot, viewers.values()), strict=True))
    broadcast.publish(
        match_group(match.id),
        {"type": "match.changed", "match": str(match.id), "version": match.version, "views": views},
    )
