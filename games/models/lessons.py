from typing import ClassVar

from django.conf import settings
from django.db import models


class FinishedLesson(models.Model):
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="finished_lessons", db_index=False
    )
    lesson = models.CharField(max_length=80, help_text="Its game's family and its key: `a/b`.")
    finished_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["user", "lesson"], name="one_finish_a_lesson")
        ]

    def __str__(self) -> str:
        return self.lesson
