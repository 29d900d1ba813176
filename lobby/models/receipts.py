from typing import ClassVar

from django.conf import settings
from django.db import models
from django.utils import timezone


class Receipt(models.Model):
    """A command that was carried out, so that its resend is only acknowledged."""

    # With no constraints, since checking one locks its row, out of the order that locks go in.
    room = models.ForeignKey(
        "Room", models.CASCADE, related_name="+", db_constraint=False, db_index=False
    )
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_constraint=False
    )
    command_id = models.CharField(max_length=64)
    fingerprint = models.CharField(max_length=64)
    made_at = models.DateTimeField(default=timezone.now, db_index=True)

    class Meta:
        constraints: ClassVar = [
            models.UniqueConstraint(
                fields=["room", "command_id", "user"], name="one_receipt_a_command"
            )
        ]

    def __str__(self) -> str:
        return f"Receipt {self.command_id}"
