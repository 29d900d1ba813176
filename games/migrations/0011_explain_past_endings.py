"""Work out why stored matches ended, and why each seat has its place. No result changes."""

from collections import Counter
from typing import Any

from django.db import migrations
from django.db.models import Exists, F, OuterRef

MOST_STAND_IN_TURNS = 3
BATCH = 500


def explain_seats(apps: Any, _editor: Any) -> None:
    seats = apps.get_model("games", "Seat").objects
    moves = apps.get_model("games", "Move").objects.filter(by_rival=True, round__match__rated=True)
    turns = moves.order_by().values_list("round__match", "seat", "round", "turn").distinct()
    for (match, number), count in Counter(turn[:2] for turn in turns.iterator(BATCH)).items():
        seats.filter(match=match, number=number).update(stand_in_turns=count)
    seats.filter(left=True).update(absence="left")
    seats.filter(user__isnull=False).exclude(rival="").update(absence="removed")
    placed = seats.filter(place__isnull=False)
    placed.update(placed_by="score")
    # A seat can be given up after the end, so only one that ranks behind another is a penalty.
    rated = placed.filter(match__rated=True, place__gt=1)
    rated.filter(stand_in_turns__gt=MOST_STAND_IN_TURNS).update(placed_by="stand_in")
    rated.filter(left=True).update(placed_by=F("absence"))


def explain_matches(apps: Any, _editor: Any) -> None:
    matches = apps.get_model("games", "Match").objects
    seats = apps.get_model("games", "Seat").objects.filter(match=OuterRef("pk"))
    scores = apps.get_model("games", "Score").objects.filter(round__match=OuterRef("pk"))
    matches.filter(status="voided").update(ending="void")
    matches.filter(status="abandoned").update(ending="unrecorded")
    # Each step takes only what the earlier ones left.
    rest = matches.filter(status="finished", ending="")
    rest.filter(Exists(scores), target=None).update(ending="single_round")
    rest.filter(Exists(seats.filter(total__gte=OuterRef("target")))).update(ending="target")
    people = seats.filter(user__isnull=False)
    rest.exclude(Exists(_with_another(people))).update(ending="stopped")
    rest.filter(Exists(_with_another(people.filter(left=False), left=False))).update(
        ending="agreement"
    )
    rest.update(ending="others_left")


def _with_another(people: Any, **alike: bool) -> Any:
    others = people.model.objects.filter(match=OuterRef("match"), user__isnull=False, **alike)
    return people.filter(Exists(others.exclude(pk=OuterRef("pk"))))


class Migration(migrations.Migration):
    dependencies = [("games", "0010_endings")]

    operations = [
        migrations.RunPython(explain_seats, migrations.RunPython.noop),
        migrations.RunPython(explain_matches, migrations.RunPython.noop),
    ]
