"""Ratings, and what each match did to them."""

from typing import ClassVar, Final

from django.conf import settings
from django.db import models

from games.models.matches import Seat

PROVISIONAL_MATCHES: Final = 10


class Ladder(models.Model):
    """One game's row, which is the lock for its ratings. It is taken after a match's."""

    family = models.CharField(max_length=20, primary_key=True)
    last_order = models.PositiveBigIntegerField(default=0)
    wins_since = models.DateTimeField(help_text="Where the count of recent wins starts.")

    def __str__(self) -> str:
        return self.family


class Rating(models.Model):
    """Where a member stands in one game. It changes only through `games.ratings`."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="ratings", db_index=False
    )
    family = models.CharField(max_length=20)
    mu = models.FloatField()
    sigma = models.FloatField()
    points = models.IntegerField(help_text="The rating as it is shown.")
    matches = models.PositiveIntegerField()
    recent_wins = models.PositiveIntegerField(default=0)

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["user", "family"], name="one_rating_a_game")
        ]
        indexes: ClassVar = [
            models.Index(fields=["family", "-points", "user"], name="rating_by_points"),
            models.Index(fields=["family", "-recent_wins", "user"], name="rating_by_wins"),
        ]

    def __str__(self) -> str:
        return f"{self.points} in {self.family}"

    @property
    def is_provisional(self) -> bool:
        return self.matches < PROVISIONAL_MATCHES


class RatingChange(models.Model):
    """What one match did to one rating, and enough of what came before to undo it."""

    seat = models.OneToOneField(
        Seat, models.CASCADE, primary_key=True, related_name="rating_change"
    )
    rating = models.ForeignKey(Rating, models.CASCADE, related_name="changes", db_index=False)
    number = models.PositiveIntegerField(help_text="From 1, for this rating.")
    mu_before = models.FloatField()
    sigma_before = models.FloatField()
    points = models.IntegerField(help_text="After the match.")
    gain = models.IntegerField()
    won_at = models.DateTimeField(null=True, help_text="Empty unless it was a win.")

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["rating", "number"], name="one_change_a_number")
        ]
        indexes: ClassVar = [
            models.Index(
                fields=["rating", "won_at"],
                name="change_wins",
                condition=models.Q(won_at__isnull=False),
            )
        ]

    def __str__(self) -> str:
        return f"{self.gain:+} to {self.points}"
