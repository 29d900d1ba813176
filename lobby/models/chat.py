from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from lobby import notices


class Message(models.Model):
    """A line of a room's chat. One without an author is the room's news, or a moderator's."""

    room = models.ForeignKey("Room", models.CASCADE, related_name="messages")
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="chat_messages"
    )
    text = models.TextField(_("text"))
    code = models.CharField(max_length=24, blank=True, default="")
    """One of `lobby.notices`, of which `text` is the English. Empty for what someone typed."""
    values = models.JSONField(default=dict)
    about = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="mentions"
    )
    """Whose name is in `values`, so that it can be taken out again."""
    hidden = models.BooleanField(_("hidden"), default=False)
    sent_at = models.DateTimeField(_("sent"), default=timezone.now, db_index=True)

    class Meta:
        ordering = ("id",)

    def __str__(self) -> str:
        return self.text[:60]

    @property
    def is_news(self) -> bool:
        return self.code in notices.NEWS

    @property
    def words(self) -> str:
        return notices.in_readers_words(self.code, self.values) if self.code else self.text
