"""What is remembered of people between their visits to a room."""

from typing import ClassVar

from django.conf import settings
from django.db import models

from games.models import Seat


class FormerSelf(models.Model):
    """At this table, `former` was `user` in an earlier browser. They share a row, and no rights."""

    room = models.ForeignKey("lobby.Room", models.CASCADE, related_name="+")
    former = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(fields=["room", "former"], name="one_later_self")
        ]

    def __str__(self) -> str:
        return f"{self.former} is now {self.user}"


class Dismissal(models.Model):
    """A seat that its player has left, and wants no reminder of."""

    seat = models.OneToOneField(Seat, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Dismissal of {self.seat}"
