"""The outbox's rows, and who wants mail."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Notice(models.Model):
    """Something to tell someone. It outlives the telling, so that nobody is told twice."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="notices", db_index=False
    )
    kind = models.CharField(max_length=32)
    key = models.CharField(max_length=128)
    values = models.JSONField(default=dict, help_text="Codes and ids only.")
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    due_at = models.DateTimeField(null=True, help_text="Empty once it has its deliveries.")

    class Meta:
        indexes = [
            models.Index(
                fields=["due_at"], name="notice_due", condition=models.Q(due_at__isnull=False)
            )
        ]
        constraints = [models.UniqueConstraint(fields=["user", "kind", "key"], name="told_once")]

    def __str__(self) -> str:
        return f"{self.kind} for user {self.user_id}"


class Delivery(models.Model):
    """A notice on its way to one browser or mailbox."""

    class State(models.TextChoices):
        WAITING = "waiting", _("Waiting")
        SENT = "sent", _("Sent")
        DROPPED = "dropped", _("No longer needed")
        FAILED = "failed", _("Failed")

    UNSENT = (State.WAITING, State.FAILED)
    IN_TROUBLE = models.Q(state__in=UNSENT, failures__gt=0)

    notice = models.ForeignKey(Notice, models.CASCADE, related_name="deliveries", db_index=False)
    channel = models.CharField(_("channel"), max_length=8)
    target = models.CharField(max_length=64)
    state = models.CharField(_("state"), max_length=8, choices=State, default=State.WAITING)
    failures = models.PositiveSmallIntegerField(_("failed tries"), default=0)
    error = models.CharField(_("last error"), max_length=200, blank=True)
    tried_at = models.DateTimeField(_("last try"), null=True)
    due_at = models.DateTimeField(_("next try"), null=True)
    lease = models.UUIDField(null=True, help_text="Its sender's, which lasts until it is due.")

    class Meta:
        verbose_name = _("notification")
        verbose_name_plural = _("notifications")
        indexes = [
            models.Index(
                fields=["due_at"], name="delivery_due", condition=models.Q(due_at__isnull=False)
            )
        ]
        constraints = [
            models.UniqueConstraint(fields=["notice", "channel", "target"], name="delivered_once")
        ]

    def __str__(self) -> str:
        return f"Notification {self.pk}"


class MailChoice(models.Model):
    """A member's wish for notices by e-mail. It counts while their address is verified."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="mail_choice"
    )
    language = models.CharField(max_length=16)
    origin = models.CharField(max_length=300, default="", help_text="Where they chose it.")
    chosen_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Mail for user {self.user_id}"
