"""How someone has done at puzzles, through every change to their account."""

from datetime import date
from typing import Any

from django.db import transaction
from django.db.models import Max
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import data_requested, guest_merged, member_deleted
from games.learning.puzzles.supply import Posed
from games.models import PuzzleResult


@transaction.atomic
def note_help(user: User, posed: Posed) -> None:
    result = _locked_result(user, posed)
    if result and not result.solved_on:
        result.helped = True
        result.save()


@transaction.atomic
def note_solved(user: User, posed: Posed, today: date, changed: int) -> PuzzleResult | None:
    result = _locked_result(user, posed)
    if result and not result.solved_on:
        # A player's date never runs backward, or a change of zone would mend a streak.
        theirs = PuzzleResult.objects.filter(user=result.user_id)
        latest = theirs.aggregate(day=Max("solved_on"))["day"]
        result.solved_on, result.melds_changed = max(today, latest or today), changed
        result.save()
    return result


def _locked_result(user: User, posed: Posed) -> PuzzleResult | None:
    """Under the user's lock, since they may have been merged or deleted during this request."""
    owner = User.objects.select_for_update(no_key=True).filter(pk=user.pk).first()
    if owner is None or not owner.is_active:
        return None
    kept = owner.puzzle_results.filter(puzzle=posed.name).first()
    return kept or PuzzleResult(
        user=owner, puzzle=posed.name, day=posed.day, difficulty=posed.difficulty
    )


@receiver(guest_merged)
def move_results(guest: User, member: User, **_: Any) -> None:
    """Where both have one, the earlier solution stands. Until there is one, any help counts."""
    shared = member.puzzle_results.filter(puzzle__in=guest.puzzle_results.values("puzzle"))
    for own in shared:
        theirs = guest.puzzle_results.get(puzzle=own.puzzle)
        first, other = sorted((own, theirs), key=lambda result: result.solved_on or date.max)
        own.helped = first.helped or (other.helped and not first.solved_on)
        own.solved_on, own.melds_changed = first.solved_on, first.melds_changed
        own.save()
        theirs.delete()
    guest.puzzle_results.update(user=member)


@receiver(member_deleted)
def forget_results(user: User, **_: Any) -> None:
    user.puzzle_results.all().delete()


@receiver(data_requested)
def results_of(user: User, **_: Any) -> dict[str, Any]:
    fields = ("puzzle", "difficulty", "solved_on", "helped", "melds_changed")
    return {"puzzles": list(user.puzzle_results.order_by("id").values(*fields))}
