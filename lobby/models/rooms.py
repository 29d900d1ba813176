"""Rooms and who is in them. A room's row is the lock for all of these."""

from typing import Any, ClassVar, Final

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils.translation import gettext

from accounts.names import MOST_CODE_POINTS
from games.engine.catalogue import GAMES
from games.engine.game import AnyGame
from games.engine.house_rules import Preset
from games.models import Match, Occupant, Pace, Seat, pace_of
from lobby import codes

USUAL_TIMER: Final = 120


class Room(models.Model):
    code = models.CharField(max_length=codes.LENGTH, unique=True, default=codes.new_code)
    former_code = models.CharField(max_length=codes.LENGTH, blank=True, db_index=True)
    game = models.CharField(max_length=20)
    turn_seconds = models.PositiveIntegerField(null=True, default=USUAL_TIMER)
    timer_chosen = models.BooleanField(default=False)
    hints = models.BooleanField(default=False)
    target = models.PositiveSmallIntegerField(null=True)
    round_limit = models.PositiveSmallIntegerField(null=True)
    house_rules = models.JSONField(default=dict, db_default={})
    private = models.BooleanField(default=True)
    spectators = models.BooleanField(default=True)
    locked = models.BooleanField(default=False)
    members_only = models.BooleanField(default=False)
    name = models.CharField(max_length=MOST_CODE_POINTS, blank=True)
    keeper = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="regular_tables",
        help_text="The member who keeps it as a regular table.",
    )
    maker = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="Who made it, or was handed it. Any other host only stands in.",
    )
    host = models.ForeignKey("Player", models.SET_NULL, null=True, related_name="+")
    match = models.OneToOneField(Match, models.SET_NULL, null=True, related_name="+")
    past_matches = models.ManyToManyField(Match, related_name="+")
    removed = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="+")
    removed_by_moderator = models.ManyToManyField(
        settings.AUTH_USER_MODEL, related_name="+", help_text="Bars that no host can lift."
    )
    rematch_terms = models.CharField(max_length=16, blank=True, default="", db_default="")
    event_code = models.CharField(max_length=codes.LENGTH, blank=True, default="", db_default="")
    """Of the club night whose table this is. Copied here, so that knowing costs no query."""
    version = models.PositiveIntegerField(default=0)
    created_at = models.DateTimeField(auto_now_add=True)
    closed_at = models.DateTimeField(null=True)
    closed_because = models.TextField(blank=True, help_text="Given when a moderator closes it.")
    due_at = models.DateTimeField(null=True, help_text="When the sweep should next look.")

    class Meta:
        indexes: ClassVar = [
            models.Index(
                fields=["due_at"], name="room_due", condition=models.Q(due_at__isnull=False)
            ),
            models.Index(
                fields=["id"], name="room_listed", condition=models.Q(private=False, closed_at=None)
            ),
        ]

    def __str__(self) -> str:
        return codes.spaced(self.code)

    def save(self, *args: Any, **kwargs: Any) -> None:
        # A room's first host, who is given it before any change is made under its lock.
        if self.version == 0 and self.maker_id is None and self.host:
            self.maker_id = self.host.user_id
        super().save(*args, **kwargs)

    def get_absolute_url(self) -> str:
        return reverse("room", args=[self.code])

    @property
    def event_url(self) -> str | None:
        return reverse("event", args=[self.event_code]) if self.event_code else None

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def pace(self) -> Pace:
        return pace_of(self.turn_seconds)

    @property
    def title(self) -> str:
        return gettext(self.rules.title)

    @property
    def preset(self) -> Preset | None:
        """The one that its settings equal. A listed room is excused "no timer"."""
        own = {"turn_seconds": self.turn_seconds, "rounds": self.round_limit}

        def holds(name: str, value: int | None) -> bool:
            is_excused = (name, value) == ("turn_seconds", None) and not self.private
            return is_excused or own[name] == value

        for preset in self.rules.presets:
            has_rules = self.rules.read_rules(preset.rules) == self.house_rules
            if has_rules and all(holds(*setting) for setting in preset.settings.items()):
                return preset
        return None

    @property
    def owner_id(self) -> int | None:
        """The user who is host whenever they are here, and whom no host can bar."""
        return self.keeper_id or self.maker_id

    @property
    def counted_matches(self) -> "models.QuerySet[Match]":
        finished = self.past_matches.filter(status=Match.Status.FINISHED)
        return finished.exclude(ending=Match.Ending.NO_SCORE)

    @property
    def is_playing(self) -> bool:
        return self.match is not None and self.match.is_playing


class Player(Occupant):
    """A person's or a rival's place in a room, which outlasts any one match."""

    room = models.ForeignKey(Room, models.CASCADE, related_name="players")
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="places"
    )
    watching = models.BooleanField(default=False, help_text="A spectator, with no seat.")
    away_since = models.DateTimeField(null=True, help_text="Empty while a socket is open.")
    has_connected = models.BooleanField(
        default=False, db_default=False, help_text="Has ever opened a socket."
    )
    seat = models.OneToOneField(
        Seat,
        models.SET_NULL,
        null=True,
        related_name="+",
        help_text="In the room's match. Someone who stays on after its end gives it up.",
    )
    wants_rematch = models.BooleanField(default=False)

    class Meta:
        ordering = ("id",)
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["room", "user"], name="one_place_a_user")
        ]

    def __str__(self) -> str:
        return f"{self.name} in {self.room}"

    @property
    def left(self) -> bool:
        # A removed player's seat is left for good, and the rival in it goes nowhere.
        return not self.rival and self.seat is not None and self.seat.left

    @property
    def gone(self) -> bool:
        """Had the room open, and closed it. A program that opens no socket never goes."""
        is_away = not self.rival and self.has_connected and self.away_since is not None
        return is_away and self.room.pace.minds_absence

    @property
    def present(self) -> bool:
        return not self.rival and self.away_since is None and not self.left


class Lease(models.Model):
    """An open socket. A killed server closes none, so each must be renewed to count."""

    id = models.UUIDField(primary_key=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="leases")
    due_at = models.DateTimeField(db_index=True, help_text="When it runs out.")
    hidden = models.BooleanField(default=False, db_default=False, help_text="Its page is.")

    def __str__(self) -> str:
        return f"Lease {self.id}"


class Claim(models.Model):
    """Someone asks for an absent guest's place, or a rival's, and waits for an answer."""

    player = models.OneToOneField(Player, models.CASCADE, related_name="claim")
    claimant = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="claims")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Claim on {self.player}"
