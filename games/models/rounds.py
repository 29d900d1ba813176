"""A match's rounds: their moves, scores and reviews."""

from collections.abc import Iterable
from datetime import UTC, datetime
from hashlib import sha256
from typing import ClassVar, Final

from django.db import models
from django.utils import timezone

from games.models.matches import Match, Seat

ROUND_FORMAT: Final = 1


READABLE_FORMATS: Final = range(1, ROUND_FORMAT + 1)


class UnknownFormat(Exception):
    """A later release stored the round, and this one would misread it."""


class Round(models.Model):
    """A deal. Until it ends, its seed, state and log are secret."""

    match = models.ForeignKey(Match, models.CASCADE, related_name="rounds")
    number = models.PositiveIntegerField()
    format = models.PositiveSmallIntegerField(default=ROUND_FORMAT)
    seed = models.CharField(max_length=64)
    starter = models.PositiveSmallIntegerField()
    dealt = models.JSONField(default=dict)
    state = models.JSONField()
    move_count = models.PositiveIntegerField(default=0)
    recent_events = models.JSONField(
        default=list, help_text="Those of the last few moves, so that a view reads no moves."
    )
    started_at = models.DateTimeField(auto_now_add=True)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ("number",)
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["match", "number"], name="one_round_a_number")
        ]

    def __str__(self) -> str:
        return f"Round {self.number} of {self.match_id}"

    @property
    def seed_hash(self) -> str:
        return sha256(bytes.fromhex(self.seed)).hexdigest()

    def require_known_format(self) -> None:
        if self.format not in READABLE_FORMATS:
            raise UnknownFormat(f"{self} has format {self.format}, and needs a newer Meldhall.")


class Review(models.Model):
    """A finished round as its replay shows it. It is written once, by `games.replays.reviews`."""

    round = models.OneToOneField(Round, models.CASCADE, primary_key=True, related_name="review")
    frames = models.BinaryField(null=True, help_text="Compressed JSON. Empty until it is done.")
    due_at = models.DateTimeField(null=True, help_text="Empty once it is done.")
    taken_until = models.DateTimeField(null=True, help_text="Set while it is being worked out.")
    failed = models.BooleanField(default=False, help_text="If so, it waits until it is due.")

    class Meta:
        indexes: ClassVar = [
            models.Index(
                fields=["due_at"], name="review_due", condition=models.Q(due_at__isnull=False)
            ),
            models.Index(
                fields=["taken_until"],
                name="review_taken",
                condition=models.Q(taken_until__isnull=False),
            ),
        ]

    def __str__(self) -> str:
        return f"Review of round {self.round_id}"

    @staticmethod
    def ask_for(round_ids: Iterable[int], *, urgent: bool = True) -> None:
        """Asking again changes nothing. The latest `due_at` is served first."""
        due_at = timezone.now() if urgent else datetime.fromtimestamp(0, UTC)
        asked = [Review(round_id=round_id, due_at=due_at) for round_id in round_ids]
        Review.objects.bulk_create(asked, ignore_conflicts=True)


class Move(models.Model):
    """One accepted move. With no seat it is the clock running out, or with a body, time called."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="moves", db_index=False)
    sequence = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)
    turn = models.PositiveIntegerField(default=0)
    by_rival = models.BooleanField(default=False)
    command_id = models.CharField(max_length=64, blank=True)
    body = models.JSONField(null=True)
    events = models.JSONField()
    changes = models.JSONField(default=dict)
    version = models.PositiveIntegerField(help_text="The match's version after this move.")
    made_at = models.DateTimeField()

    class Meta:
        ordering = ("sequence",)
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["round", "sequence"], name="one_move_a_sequence"),
            models.UniqueConstraint(
                fields=["round", "seat", "command_id"], name="one_move_a_command"
            ),
        ]

    def __str__(self) -> str:
        return f"Move {self.sequence}"


class Score(models.Model):
    """What one seat won or lost in a finished round, and what was left in its hand."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="scores", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="scores")
    points = models.IntegerField()
    hand_value = models.PositiveIntegerField()

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["round", "seat"], name="one_score_a_seat")
        ]

    def __str__(self) -> str:
        return f"{self.points} points"
