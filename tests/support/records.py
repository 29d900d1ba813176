"""Members, and finished matches with chosen scores, made through the real write path."""

from django.db import connection
from django.test.utils import CaptureQueriesContext

from accounts.models import User
from games import actions
from games.actions.locked_match import locked_match
from games.models import Match, Score, Seat
from games.play import rounds


def members(*names):
    return [User.objects.create_user(name.lower(), display_name=name) for name in names]


def start(users, game="tile-rummy", **settings):
    """None among `users` is a computer rival."""
    seats = [Seat(user=user) if user else Seat(rival="easy", rival_name="Pip") for user in users]
    return actions.start_match(Match(game=game, **{"private": True, **settings}), seats)


def score_round(match, points, *, deal_next=True):
    with locked_match(match.pk) as snapshot:
        for seat, won in zip(snapshot.seats, points, strict=True):
            held = 0 if won else 17
            Score.objects.create(round=snapshot.round, seat=seat, points=won, hand_value=held)
            snapshot.update_seat(seat, total=seat.total + won)
        snapshot.round.ended_at = snapshot.now
        snapshot.round.save()
        if deal_next:
            snapshot.round, snapshot.state = rounds.deal(snapshot.match, len(points))
        snapshot.changed = True


def end(match, status=Match.Status.FINISHED):
    with locked_match(match.pk) as snapshot:
        rounds.end_early(snapshot, status)
    return Match.objects.get(pk=match.pk)


def play(users, points, game="tile-rummy", **settings):
    match = start(users, game, **settings)
    score_round(match, points, deal_next=False)
    return end(match)


def queries_for(client, path):
    client.get(path)  # A day's first request also renews the session.
    with CaptureQueriesContext(connection) as queries:
        assert client.get(path).status_code == 200
    return len(queries)
