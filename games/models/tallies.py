"""What each seat made of its chances to lay, counted once from a round's review."""

from typing import ClassVar

from django.db import models
from django.utils.translation import gettext_lazy as _

from games.models.matches import Seat
from games.models.rounds import Round


class Tally(models.Model):
    """Of the turns that a person played. It hangs on the seat, and so follows a merged account."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="tallies", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="tallies")
    at_once = models.PositiveIntegerField(help_text="Tiles laid at their first chance.")
    later = models.PositiveIntegerField(help_text="Tiles held back, and then laid.")
    never = models.PositiveIntegerField(help_text="Tiles held back, and never laid.")
    turns = models.PositiveIntegerField()
    lays = models.PositiveIntegerField()
    other_plays = models.JSONField(help_text="How many of each kind that the game declares.")
    key_turns = models.JSONField(help_text="Those that mattered most, the weightiest first.")

    class Meta:
        verbose_name_plural = _("tallies")
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["round", "seat"], name="one_tally_a_seat")
        ]

    def __str__(self) -> str:
        return f"Tally of seat {self.seat_id} in round {self.round_id}"
