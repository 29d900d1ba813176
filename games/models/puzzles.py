"""The daily puzzles, and how people have done at puzzles."""

from typing import ClassVar

from django.conf import settings
from django.db import models


class DailyPuzzle(models.Model):
    """Made from a random seed when it is first asked for, and never changed."""

    day = models.DateField(primary_key=True)
    table = models.JSONField()
    rack = models.JSONField()
    solution = models.JSONField()

    def __str__(self) -> str:
        return self.day.isoformat()


class PuzzleResult(models.Model):
    """There is one from the first hint or the first solution. Once solved, it stays as it is."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="puzzle_results", db_index=False
    )
    puzzle = models.CharField(max_length=20, help_text="A date, or a difficulty and a number.")
    day = models.DateField(null=True, help_text="Empty unless it is a daily puzzle.")
    difficulty = models.CharField(max_length=10)
    helped = models.BooleanField(default=False)
    solved_on = models.DateField(null=True, help_text="By the player's own date.")
    melds_changed = models.PositiveSmallIntegerField(null=True)

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["user", "puzzle"], name="one_result_a_puzzle")
        ]

    def __str__(self) -> str:
        return self.puzzle

    @property
    def is_on_time(self) -> bool:
        """Early counts too: a friend's link may come from where it is tomorrow already."""
        return bool(self.day and self.solved_on and self.solved_on <= self.day)
