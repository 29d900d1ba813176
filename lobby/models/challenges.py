"""One person asks another for a match. Their two user rows are the lock for both models."""

import uuid
from datetime import timedelta
from typing import ClassVar, Final, Self

from django.conf import settings
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from accounts.models import User
from games.engine.catalogue import GAMES
from games.engine.game import AnyGame
from games.models import Pace, pace_of
from lobby.models.moderation import Sanction
from lobby.models.rooms import Player, Room

LIVE_LIFE: Final = timedelta(minutes=10)
TERMS: Final = ("game", "turn_seconds", "target", "round_limit", "house_rules", "hints")
"""The columns that a challenge shares with a room and a match."""


class Challenges(models.QuerySet["Challenge"]):
    def open(self) -> Self:
        """Those that can be accepted. A mute or a ban holds back what was sent before it too."""
        sanctions = Sanction.objects.filter(user=models.OuterRef("sender")).in_force()
        return self.filter(~models.Exists(sanctions), answer="", expires_at__gt=timezone.now())

    def awaiting_sender(self) -> Self:
        """Live ones, just accepted, whose recipient has a seat and whose sender has yet to come."""
        places = Player.objects.filter(room=models.OuterRef("room"))
        return self.filter(
            models.Exists(places.filter(user=models.OuterRef("recipient"))),
            models.Exists(places.filter(user=models.OuterRef("sender")).exclude(away_since=None)),
            room__past_matches=None,
            answered_at__gt=timezone.now() - LIVE_LIFE,
        )

    def involving(self, user_id: int) -> Self:
        return self.filter(models.Q(sender=user_id) | models.Q(recipient=user_id))

    def between(self, one_id: int, other_id: int) -> Self:
        return self.involving(one_id).involving(other_id)


class Challenge(models.Model):
    class Answer(models.TextChoices):
        ACCEPTED = "accepted", _("accepted")
        DECLINED = "declined", _("declined")
        WITHDRAWN = "withdrawn", _("withdrawn")

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    sender = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    recipient = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    form_key = models.UUIDField(null=True, help_text="The same when a form is sent again.")

    game = models.CharField(max_length=20)
    turn_seconds = models.PositiveIntegerField(null=True)
    target = models.PositiveSmallIntegerField(null=True)
    round_limit = models.PositiveSmallIntegerField(null=True)
    house_rules = models.JSONField(default=dict)
    hints = models.BooleanField(default=False)

    sent_at = models.DateTimeField()
    expires_at = models.DateTimeField(db_index=True)
    seen = models.BooleanField(default=False, help_text="By its recipient.")
    answer = models.CharField(max_length=9, choices=Answer, blank=True)
    answered_at = models.DateTimeField(null=True)
    answer_seen = models.BooleanField(default=False, help_text="By its sender.")
    room = models.OneToOneField(Room, models.SET_NULL, null=True, related_name="+")

    objects = Challenges.as_manager()

    def __str__(self) -> str:
        return f"Challenge {self.id}"

    def get_absolute_url(self) -> str:
        return reverse("challenge", args=[self.id])

    @property
    def rules(self) -> AnyGame:
        return GAMES[self.game]

    @property
    def pace(self) -> Pace:
        return pace_of(self.turn_seconds)

    @property
    def life(self) -> timedelta:
        return self.pace.invite_life or LIVE_LIFE

    def other_than(self, user_id: int) -> User:
        return self.recipient if user_id == self.sender_id else self.sender

    def read_state(self) -> str:
        """Its answer, or else "open" or "lapsed"."""
        if self.answer:
            return self.answer
        if Challenge.objects.open().filter(pk=self.pk).exists():
            return "open"
        # It may have been answered since it was read.
        if fresh := Challenge.objects.filter(pk=self.pk).exclude(answer="").first():
            self.answer, self.room_id = fresh.answer, fresh.room_id
        return self.answer or "lapsed"


class ChallengeBlock(models.Model):
    """`user` takes no challenges from `sender` or, with no sender, from anyone."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    sender = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+"
    )
    made_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["user", "sender"], name="one_block_a_sender"),
            models.UniqueConstraint(
                fields=["user"], condition=models.Q(sender=None), name="one_block_on_everyone"
            ),
        ]

    def __str__(self) -> str:
        return f"Challenges refused by {self.user_id}"
