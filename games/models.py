"""What is stored of a match. These rows change only through `games.editing`."""

import uuid
from collections.abc import Iterable
from datetime import UTC, datetime
from hashlib import sha256
from typing import Any, ClassVar, Final, cast

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from games.engine.catalogue import GAMES
from games.engine.game import AnyGame
from games.engine.rivals import Strength

ROUND_FORMAT: Final = 1
READABLE_FORMATS: Final = range(1, ROUND_FORMAT + 1)
STRENGTH_NAMES: Final = {"easy": _("Easy"), "medium": _("Medium"), "hard": _("Hard")}
STAND_IN: Final = "medium"
PROVISIONAL_MATCHES: Final = 10


class Match(models.Model):
    """One match. Its row is the lock for its seats and rounds, and holds its clock."""

    class Status(models.TextChoices):
        PLAYING = "playing", _("playing")
        FINISHED = "finished", _("finished")
        ABANDONED = "abandoned", _("abandoned")
        VOIDED = "voided", _("voided")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    game = models.CharField(max_length=20)
    turn_seconds = models.PositiveSmallIntegerField(null=True, help_text=_("Empty for no timer."))
    target = models.PositiveSmallIntegerField(null=True, help_text=_("Empty for a single round."))
    private = models.BooleanField()
    hints = models.BooleanField(default=False, help_text=_("Allowed among people too."))
    rated = models.BooleanField(default=False)
    rating_order = models.PositiveBigIntegerField(
        null=True, help_text=_("Its turn among the rated matches of its game.")
    )
    share_key = models.CharField(max_length=32, blank=True, help_text=_("Set once it is shared."))
    status = models.CharField(max_length=12, choices=Status, default=Status.PLAYING)
    version = models.PositiveIntegerField(default=0)
    round_number = models.PositiveIntegerField(default=0)
    winner = models.PositiveSmallIntegerField(null=True, help_text=_("A seat's number."))
    started_at = models.DateTimeField(auto_now_add=True)
    touched_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)

    paused_by = models.PositiveSmallIntegerField(null=True, help_text=_("A seat's number."))
    held = models.BooleanField(default=False, help_text=_("Paused by a moderator."))
    # A running clock has a deadline, a stopped one a remainder, and an untimed wait neither.
    clock_length = models.DurationField(null=True)
    deadline = models.DateTimeField(null=True)
    remaining = models.DurationField(null=True)
    due_at = models.DateTimeField(null=True, help_text=_("When the sweep should next look."))

    class Meta:
        verbose_name_plural = _("matches")
        indexes: ClassVar = [
            models.Index(
                fields=["due_at"], name="match_due", condition=models.Q(due_at__isnull=False)
            ),
            models.Index(
                fields=["rating_order"],
                name="match_rating_order",
                condition=models.Q(rating_order__isnull=False),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.game} {self.id}"

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def is_playing(self) -> bool:
        return self.status == self.Status.PLAYING


class Occupant(models.Model):
    """The part of a seat, here or in a room, that is a computer rival when there is no user."""

    user: Any
    rival = models.CharField(max_length=6, choices=STRENGTH_NAMES, blank=True)
    rival_name = models.CharField(max_length=24, blank=True)

    class Meta:
        abstract = True

    @property
    def name(self) -> str:
        return str(self.user.name) if self.user else self.rival_name

    @property
    def is_member(self) -> bool:
        return self.user is not None and not self.user.is_guest


class Seat(Occupant):
    class Result(models.TextChoices):
        WON = "won", _("Won")
        TIED = "tied", _("Tied")
        LOST = "lost", _("Lost")

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="seats"
    )
    total = models.PositiveIntegerField(default=0)
    place = models.PositiveSmallIntegerField(null=True, help_text=_("From 1, once finished."))
    connected = models.BooleanField(default=False)
    left = models.BooleanField(default=False)
    timeouts_running = models.PositiveSmallIntegerField(default=0)
    ready = models.BooleanField(default=False, help_text=_("For the next deal."))
    wants_finish = models.BooleanField(default=False)
    hints_used = models.PositiveIntegerField(default=0)
    hinted_turn = models.CharField(max_length=24, blank=True)

    # Copied here while the match counts, so that a player's record is read from one index.
    finished_at = models.DateTimeField(null=True)
    family = models.CharField(max_length=20, blank=True)
    result = models.CharField(max_length=4, choices=Result, blank=True)
    public = models.BooleanField(default=False)
    best_round = models.PositiveIntegerField(default=0)

    class Meta:
        ordering = ("number",)
        indexes: ClassVar = [
            models.Index(
                fields=["user", "finished_at", "match", "family", "result", "public", "best_round"],
                name="seat_record",
            )
        ]
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["match", "number"], name="one_seat_a_number"),
            models.UniqueConstraint(fields=["match", "user"], name="one_seat_a_user"),
        ]

    def __str__(self) -> str:
        return f"Seat {self.number} of {self.match_id}"

    @property
    def present(self) -> bool:
        return self.connected and not self.left

    @property
    def played_by_rival(self) -> bool:
        return self.user_id is None or self.left

    @property
    def strength(self) -> Strength:
        return cast("Strength", self.rival or STAND_IN)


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
        default=list, help_text=_("Those of the last few moves, so that a view reads no moves.")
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
    frames = models.BinaryField(null=True, help_text=_("Compressed JSON. Empty until it is done."))
    due_at = models.DateTimeField(null=True, help_text=_("Empty once it is done."))
    taken_until = models.DateTimeField(null=True, help_text=_("Set while it is being worked out."))
    failed = models.BooleanField(default=False, help_text=_("If so, it waits until it is due."))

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
    """One accepted move. One with no seat and no body is the clock running out."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="moves", db_index=False)
    sequence = models.PositiveIntegerField()
    seat = models.PositiveSmallIntegerField(null=True)
    turn = models.PositiveIntegerField(default=0)
    by_rival = models.BooleanField(default=False)
    command_id = models.CharField(max_length=64, blank=True)
    body = models.JSONField(null=True)
    events = models.JSONField()
    changes = models.JSONField(default=dict)
    version = models.PositiveIntegerField(help_text=_("The match's version after this move."))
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
    """What one seat won in a finished round, and what was left in its hand."""

    round = models.ForeignKey(Round, models.CASCADE, related_name="scores", db_index=False)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="scores")
    points = models.PositiveIntegerField()
    hand_value = models.PositiveIntegerField()

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["round", "seat"], name="one_score_a_seat")
        ]

    def __str__(self) -> str:
        return f"{self.points} points"


class Ladder(models.Model):
    """One game's row, which is the lock for its ratings. It is taken after a match's."""

    family = models.CharField(max_length=20, primary_key=True)
    last_order = models.PositiveBigIntegerField(default=0)
    wins_since = models.DateTimeField(help_text=_("Where the count of recent wins starts."))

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
    points = models.IntegerField(help_text=_("The rating as it is shown."))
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
    number = models.PositiveIntegerField(help_text=_("From 1, for this rating."))
    mu_before = models.FloatField()
    sigma_before = models.FloatField()
    points = models.IntegerField(help_text=_("After the match."))
    gain = models.IntegerField()
    won_at = models.DateTimeField(null=True, help_text=_("Empty unless it was a win."))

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


class Heartbeat(models.Model):
    """The one row that says when the sweep last ran, which is how an outage is noticed."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Swept at {self.at}"
