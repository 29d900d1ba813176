"""The browsers that want pushes, and the key that signs them."""

from django.conf import settings
from django.db import models
from django.utils import timezone


class PushKey(models.Model):
    """One row. It is in the database so that every process, and every backup, has the same."""

    secret = models.CharField(max_length=64)

    def __str__(self) -> str:
        return "The site's push key"


class PushSubscription(models.Model):
    """A browser, which belongs to whoever is signed in on it."""

    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="push_subscriptions"
    )
    session_hash = models.CharField(max_length=64, db_index=True)
    endpoint = models.TextField(unique=True)
    p256dh = models.CharField(max_length=88)
    auth = models.CharField(max_length=24)
    site_host = models.CharField(max_length=255, help_text="What the browser calls this site.")
    language = models.CharField(max_length=16)
    created_at = models.DateTimeField(default=timezone.now)
    renewed_at = models.DateTimeField(default=timezone.now)
    quiet_until = models.DateTimeField(null=True, help_text="As its push service has asked.")

    def __str__(self) -> str:
        return f"Push subscription {self.pk}"
