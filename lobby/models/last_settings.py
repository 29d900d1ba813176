from typing import ClassVar

from django.conf import settings
from django.db import models


class LastSettings(models.Model):
    """How a host last set up one game, which is how their next room for it starts."""

    # With no constraint, since checking one locks its row, out of the order that locks go in.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.CASCADE,
        related_name="last_settings",
        db_constraint=False,
        db_index=False,
    )
    family = models.CharField(max_length=20)
    house_rules = models.JSONField(default=dict)
    target = models.PositiveSmallIntegerField(null=True)
    round_limit = models.PositiveSmallIntegerField(null=True)
    turn_seconds = models.PositiveIntegerField(null=True)
    timer_chosen = models.BooleanField(default=False)
    chosen_at = models.DateTimeField()

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["user", "family"], name="one_setup_a_game")
        ]

    def __str__(self) -> str:
        return f"Last settings for {self.family}"
