"""Put the matches that finished before there was a history into it."""

from typing import Any

from django.db import migrations
from django.db.models import Max


def record_past_matches(apps: Any, _editor: Any) -> None:
    for match in apps.get_model("games", "Match").objects.filter(status="finished").iterator():
        seats = list(match.seats.annotate(best=Max("scores__points", default=0)))
        for seat in seats:
            seat.place = seat.place or 1 + sum(other.total > seat.total for other in seats)
        first = "won" if sum(seat.place == 1 for seat in seats) == 1 else "tied"
        for seat in seats:
            seat.finished_at = match.ended_at
            seat.family = "tile-rummy" if match.game == "tile-rummy" else "rumbaroo"
            seat.result = first if seat.place == 1 else "lost"
            seat.public = not match.private
            seat.best_round = seat.best
            seat.save()


class Migration(migrations.Migration):
    dependencies = [("games", "0004_history_and_ratings")]

    operations = [migrations.RunPython(record_past_matches, migrations.RunPython.noop)]
