"""Which lessons someone has finished, through every change to their account."""

from typing import Any

from django.dispatch import receiver

from accounts.models import User
from accounts.signals import data_requested, guest_merged, member_deleted
from games.models import FinishedLesson


def finished_by(user: User | None) -> set[str]:
    return set(user.finished_lessons.values_list("lesson", flat=True)) if user else set()


def finish(user: User, lesson: str) -> None:
    FinishedLesson.objects.get_or_create(user=user, lesson=lesson)


@receiver(guest_merged)
def move_lessons(guest: User, member: User, **_: Any) -> None:
    guest.finished_lessons.exclude(lesson__in=finished_by(member)).update(user=member)
    guest.finished_lessons.all().delete()


@receiver(member_deleted)
def forget_lessons(user: User, **_: Any) -> None:
    user.finished_lessons.all().delete()


@receiver(data_requested)
def lessons_of(user: User, **_: Any) -> dict[str, Any]:
    finished = user.finished_lessons.order_by("finished_at")
    return {"lessons": list(finished.values("lesson", "finished_at"))}
