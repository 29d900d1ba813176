"""What is stored of a match. These rows change only through `games.actions`."""

import uuid
from typing import Any, ClassVar, Final, cast

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.names import MOST_CODE_POINTS
from games.engine.catalogue import GAMES
from games.engine.game import AnyGame
from games.engine.rivals import Strength
from games.models.pace import Pace, pace_of

STRENGTH_NAMES: Final = {
    "easy": _("Easy"),
    "medium": _("Medium"),
    "hard": _("Hard"),
    "expert": _("Expert"),
}
STAND_IN: Final = "medium"
RIVAL_NAMES: Final = ("Pip", "Juno", "Moss", "Tully", "Bix", "Wren")
"""In the order of their faces."""


class Match(models.Model):
    """One match. Its row is the lock for its seats and rounds, and holds its clock."""

    class Status(models.TextChoices):
        PLAYING = "playing", _("playing")
        FINISHED = "finished", _("finished")
        ABANDONED = "abandoned", _("abandoned")
        VOIDED = "voided", _("voided")

    class Ending(models.TextChoices):
        TARGET = "target", _("The target was reached")
        SINGLE_ROUND = "single_round", _("Its one round was played out")
        ROUNDS = "rounds", _("All its rounds were played out")
        AGREEMENT = "agreement", _("Finished early, by agreement")
        STOPPED = "stopped", _("Finished early by its only player")
        NO_SCORE = "no_score", _("Finished early, before anyone had scored")
        OTHERS_LEFT = "others_left", _("Finished early, as only one player was still in it")
        RESIGNED = "resigned", _("Finished early, by resignation")
        TIME = "time", _("Finished when the organiser called time")
        LAPSED = "lapsed", _("Closed, as nobody had played for a long time")
        NOBODY_LEFT = "nobody_left", _("Closed, as none of its players could return")
        MODERATOR = "moderator", _("Closed by a moderator")
        VOID = "void", _("Voided by a moderator")
        UNRECORDED = "unrecorded", _("Closed unfinished")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    game = models.CharField(max_length=20)
    turn_seconds = models.PositiveIntegerField(null=True, help_text="Empty for no timer.")
    target = models.PositiveSmallIntegerField(null=True, help_text="Empty for a single round.")
    round_limit = models.PositiveSmallIntegerField(
        null=True, help_text="A fixed number of rounds, in place of a target."
    )
    house_rules = models.JSONField(
        default=dict, db_default={}, help_text="Only those that differ from standard."
    )
    private = models.BooleanField()
    hints = models.BooleanField(default=False, help_text="Allowed among people too.")
    refereed = models.BooleanField(
        default=False, db_default=False, help_text="An event's, which its organiser runs."
    )
    deal_key = models.CharField(
        max_length=64,
        blank=True,
        default="",
        db_default="",
        help_text="A secret. Matches that share one get the same deals.",
    )
    rated = models.BooleanField(default=False)
    rating_order = models.PositiveBigIntegerField(
        null=True, help_text="Its turn among the rated matches of its game."
    )
    share_key = models.CharField(max_length=32, blank=True, help_text="Set once it is shared.")
    status = models.CharField(max_length=12, choices=Status, default=Status.PLAYING)
    ending = models.CharField(max_length=12, choices=Ending, blank=True, default="", db_default="")
    kept = models.BooleanField(default=False, db_default=False, help_text="It never lapses.")
    version = models.PositiveIntegerField(default=0)
    round_number = models.PositiveIntegerField(default=0)
    winner = models.PositiveSmallIntegerField(null=True, help_text="A seat's number.")
    started_at = models.DateTimeField(auto_now_add=True)
    touched_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)

    paused_by = models.PositiveSmallIntegerField(null=True, help_text="A seat's number.")
    pause_ends_at = models.DateTimeField(null=True)
    held = models.BooleanField(default=False, help_text="Paused by a moderator.")
    held_by_organiser = models.BooleanField(default=False, db_default=False)
    # A running clock has a deadline, a stopped one a remainder, and an untimed wait neither.
    clock_length = models.DurationField(null=True)
    deadline = models.DateTimeField(null=True)
    remaining = models.DurationField(null=True)
    # With no timer: how long this turn had kept others waiting, and since when it does again.
    waited = models.DurationField(null=True)
    waiting_since = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True, help_text="When the sweep should next look.")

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
            models.Index(fields=["deal_key"], name="match_deal_key"),
        ]

    def __str__(self) -> str:
        return f"{self.game} {self.id}"

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def pace(self) -> Pace:
        return pace_of(self.turn_seconds)

    @property
    def is_playing(self) -> bool:
        return self.status == self.Status.PLAYING

    @property
    def is_held(self) -> bool:
        """Paused by someone whom its players cannot overrule."""
        return self.held or self.held_by_organiser

    @property
    def was_played_out(self) -> bool:
        return self.ending in {self.Ending.TARGET, self.Ending.SINGLE_ROUND, self.Ending.ROUNDS}

    @property
    def counts(self) -> bool:
        """Towards records, standings and ratings."""
        return self.status == self.Status.FINISHED and self.ending != self.Ending.NO_SCORE


class Occupant(models.Model):
    """The part of a seat, here or in a room, that is a computer rival when there is no user."""

    user: Any
    rival = models.CharField(max_length=6, choices=STRENGTH_NAMES, blank=True)
    rival_name = models.CharField(max_length=24, blank=True)
    own_name = models.CharField(
        max_length=MOST_CODE_POINTS, blank=True, help_text="What a guest is called here."
    )

    class Meta:
        abstract = True

    @property
    def name(self) -> str:
        if self.user is None:
            return self.rival_name
        return str((self.user.is_guest and self.own_name) or self.user.name)

    @property
    def face(self) -> str:
        return self.rival_face if self.user is None else str(self.user.face)

    @property
    def rival_face(self) -> str:
        is_known = self.rival_name in RIVAL_NAMES
        return f"robot-{RIVAL_NAMES.index(self.rival_name) if is_known else 0}"

    @property
    def is_member(self) -> bool:
        return self.user is not None and not self.user.is_guest


class Seat(Occupant):
    class Result(models.TextChoices):
        WON = "won", _("Won")
        TIED = "tied", _("Tied")
        LOST = "lost", _("Lost")

    class PlacedBy(models.TextChoices):
        SCORE = "score", _("Placed by score")
        LEFT = "left", _("Placed last for leaving")
        STAND_IN = "stand_in", _("Placed behind the others, as a stand-in played too many turns")
        REMOVED = "removed", _("Placed last, having been removed")
        RESIGNED = "resigned", _("Placed last, having resigned")

    class Absence(models.TextChoices):
        LEFT = "left", _("Left the match")
        TIMEOUTS = "timeouts", _("Ran out of time three turns running")
        AWAY = "away", _("Was away for too long")
        NO_SHOW = "no_show", _("Was not at the table")
        IDLE = "idle", _("Made no move for too long")
        REMOVED = "removed", _("Was removed, and a computer rival played on")

    match = models.ForeignKey(Match, models.CASCADE, related_name="seats")
    number = models.PositiveSmallIntegerField()
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="seats"
    )
    total = models.IntegerField(default=0)
    place = models.PositiveSmallIntegerField(null=True, help_text="From 1, once finished.")
    placed_by = models.CharField(
        max_length=8, choices=PlacedBy, blank=True, default="", db_default=""
    )
    connected = models.BooleanField(default=False)
    away_since = models.DateTimeField(null=True)
    left = models.BooleanField(default=False)
    absence = models.CharField(
        max_length=8,
        choices=Absence,
        blank=True,
        default="",
        db_default="",
        help_text="Why it was left.",
    )
    resigned = models.BooleanField(default=False, db_default=False)
    stand_in_turns = models.PositiveIntegerField(default=0, db_default=0)
    pauses_used = models.PositiveSmallIntegerField(default=0, db_default=0)
    timeouts_running = models.PositiveSmallIntegerField(default=0)
    ready = models.BooleanField(default=False, help_text="For the next deal.")
    wants_finish = models.BooleanField(default=False)
    hints_used = models.PositiveIntegerField(default=0)
    hinted_turn = models.CharField(max_length=24, blank=True)

    # Kept only by the day, so that a list of matches decodes no state.
    awaited = models.BooleanField(default=False, db_default=False)
    seen_version = models.PositiveIntegerField(
        default=0, db_default=0, help_text="The match's version when its player last looked."
    )
    saw_end = models.BooleanField(default=False, db_default=False)

    # Copied here while the match counts, so that a player's record is read from one index.
    finished_at = models.DateTimeField(null=True)
    family = models.CharField(max_length=20, blank=True)
    result = models.CharField(max_length=4, choices=Result, blank=True)
    public = models.BooleanField(default=False)
    best_round = models.PositiveIntegerField(default=0)
    """Kept up during the match as well. It is 0 for a seat that never gained."""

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
    def was_removed(self) -> bool:
        return self.user_id is not None and bool(self.rival)

    @property
    def played_by_rival(self) -> bool:
        return self.user_id is None or self.left

    @property
    def strength(self) -> Strength:
        return cast("Strength", self.rival or STAND_IN)


class Heartbeat(models.Model):
    """The one row that says when the sweep last ran, which is how an outage is noticed."""

    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Swept at {self.at}"
