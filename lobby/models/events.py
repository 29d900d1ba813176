"""Club nights. An event's row is the lock for all of these, and is taken before any room's."""

from typing import ClassVar, Final

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from accounts.names import MOST_CODE_POINTS
from games.engine.catalogue import GAMES
from games.engine.game import AnyGame
from games.models import Match
from lobby import codes
from lobby.models.rooms import Room

MOST_ENTRANTS: Final = 128
MOST_STAGES: Final = 9
LONGEST_NAME: Final = 60
TABLE_SIZES: Final = (2, 3, 4)
SETTINGS: Final = (
    *("name", "game", "turn_seconds", "target", "round_limit", "house_rules"),
    *("table_size", "stage_count", "has_final", "seating", "same_deals"),
)
"""The columns that are copied when an event is run again."""


class Event(models.Model):
    class Seating(models.TextChoices):
        MIXED = "mixed", _("Mixed")
        SWISS = "swiss", _("Swiss")

    code = models.CharField(max_length=codes.LENGTH, unique=True, default=codes.new_code)
    form_key = models.UUIDField(
        null=True, unique=True, help_text="The same when a form is sent again."
    )
    organisers = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="organised_events")
    maker = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )

    name = models.CharField(max_length=MOST_CODE_POINTS)
    game = models.CharField(max_length=20)
    turn_seconds = models.PositiveIntegerField(null=True)
    target = models.PositiveSmallIntegerField(null=True)
    round_limit = models.PositiveSmallIntegerField(null=True)
    house_rules = models.JSONField(default=dict)
    table_size = models.PositiveSmallIntegerField(default=4)
    stage_count = models.PositiveSmallIntegerField(default=3)
    has_final = models.BooleanField(default=False)
    seating = models.CharField(max_length=5, choices=Seating, default=Seating.MIXED)
    same_deals = models.BooleanField(default=False)

    paused = models.BooleanField(default=False)
    version = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)
    finished_at = models.DateTimeField(null=True)
    closed_at = models.DateTimeField(null=True)
    closed_because = models.TextField(blank=True, help_text="Given when a moderator closes it.")

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("event", args=[self.code])

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def last_stage(self) -> int:
        """Its number. A final comes after the others."""
        return self.stage_count + self.has_final

    @property
    def is_over(self) -> bool:
        return bool(self.finished_at or self.closed_at)


class Entrant(models.Model):
    """Someone's place in an event. It outlasts their account, so that others' results hold."""

    class State(models.TextChoices):
        PLAYING = "playing", _("Playing")
        WAITING = "waiting", _("Waiting to be admitted")
        WITHDRAWN = "withdrawn", _("Withdrawn")

    event = models.ForeignKey(Event, models.CASCADE, related_name="entrants")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="entries"
    )
    own_name = models.CharField(max_length=MOST_CODE_POINTS, blank=True)
    state = models.CharField(max_length=9, choices=State, default=State.PLAYING)
    place = models.PositiveSmallIntegerField(null=True)

    class Meta:
        ordering = ("id",)
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["event", "user"], name="one_entry_a_user")
        ]

    def __str__(self) -> str:
        return f"Entrant {self.pk} of {self.event_id}"

    @property
    def name(self) -> str:
        if self.user is None:
            return self.own_name
        return (self.user.is_guest and self.own_name) or self.user.name

    @property
    def face(self) -> str:
        return self.user.face if self.user else ""

    @property
    def is_member(self) -> bool:
        return self.user is not None and not self.user.is_guest


class Stage(models.Model):
    """A match at every table. Its seats are drawn first, and can be swapped until it starts."""

    event = models.ForeignKey(Event, models.CASCADE, related_name="stages")
    number = models.PositiveSmallIntegerField()
    is_final = models.BooleanField(default=False)
    bye = models.ForeignKey(Entrant, models.SET_NULL, null=True, related_name="byes")
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ("number",)
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["event", "number"], name="one_stage_a_number")
        ]

    def __str__(self) -> str:
        return f"Stage {self.number} of {self.event_id}"


class EventTable(models.Model):
    class State(models.TextChoices):
        DRAWN = "drawn", _("Not started")
        PLAYING = "playing", _("Playing")
        SCORED = "scored", _("Finished")
        VOID = "void", _("Does not count")

    stage = models.ForeignKey(Stage, models.CASCADE, related_name="tables")
    number = models.PositiveSmallIntegerField()
    state = models.CharField(max_length=7, choices=State, default=State.DRAWN)
    room = models.OneToOneField(Room, models.SET_NULL, null=True, related_name="event_table")
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="+")
    entered_because = models.TextField(blank=True)
    """Set when an organiser enters or corrects the result, which then overrules the match's."""
    due_at = models.DateTimeField(null=True, help_text="When the sweep should next look.")

    class Meta:
        ordering = ("number",)
        indexes: ClassVar = [
            models.Index(
                fields=["due_at"], name="event_table_due", condition=models.Q(due_at__isnull=False)
            )
        ]

    def __str__(self) -> str:
        return f"Table {self.number} of {self.stage}"


class Chair(models.Model):
    """An entrant at a table, and their result there. Number 0 starts the first round."""

    table = models.ForeignKey(EventTable, models.CASCADE, related_name="chairs")
    entrant = models.ForeignKey(Entrant, models.CASCADE, related_name="chairs")
    number = models.PositiveSmallIntegerField()
    points = models.IntegerField(null=True)
    won = models.BooleanField(default=False)
    forfeited = models.BooleanField(default=False)

    class Meta:
        ordering = ("number",)

    def __str__(self) -> str:
        return f"Chair {self.number} at {self.table}"


class Announcement(models.Model):
    event = models.ForeignKey(Event, models.CASCADE, related_name="announcements")
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    form_key = models.UUIDField(
        null=True, unique=True, help_text="The same when a form is sent again."
    )
    text = models.TextField()
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return f"Announcement {self.pk} of {self.event_id}"
