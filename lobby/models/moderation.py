"""What moderators work with."""

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _


class Report(models.Model):
    """A complaint, with its own copy of what it is about, which may be changed or cleared away."""

    class Status(models.TextChoices):
        OPEN = "open", _("open")
        RESOLVED = "resolved", _("resolved")
        DISMISSED = "dismissed", _("dismissed")

    room = models.ForeignKey("Room", models.SET_NULL, null=True, related_name="reports")
    reporter = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="reports_made"
    )
    accused = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="reports")
    message = models.ForeignKey("Message", models.SET_NULL, null=True, related_name="reports")
    reason = models.TextField(_("reason"), blank=True)
    accused_name = models.TextField(_("name at the time"))
    context = models.JSONField(_("chat at the time"), default=list)
    """Each line as `{"name", "text", "reported"}`."""
    status = models.CharField(max_length=10, choices=Status, default=Status.OPEN, db_index=True)
    made_at = models.DateTimeField(_("made"), default=timezone.now)

    def __str__(self) -> str:
        return _("Report on %(name)s") % {"name": self.accused_name}


class SanctionQuerySet(models.QuerySet["Sanction"]):
    def in_force(self) -> "SanctionQuerySet":
        is_running = models.Q(until=None) | models.Q(until__gt=timezone.now())
        return self.filter(is_running, lifted_at=None)


class Sanction(models.Model):
    class Kind(models.TextChoices):
        MUTE = "mute", _("mute")
        BAN = "ban", _("ban")

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="sanctions")
    kind = models.CharField(_("kind"), max_length=4, choices=Kind)
    reason = models.TextField(_("reason"))
    given_at = models.DateTimeField(_("given"), default=timezone.now)
    until = models.DateTimeField(_("until"), null=True, help_text="Empty for good.")
    lifted_at = models.DateTimeField(_("lifted"), null=True)
    given_by = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+"
    )
    address_hash = models.CharField(max_length=64, blank=True, db_index=True)
    address_until = models.DateTimeField(_("stops new guests until"), null=True)

    due_at = models.DateTimeField(null=True, db_index=True)
    """When the sweep should tell open pages that it has run out."""

    objects = SanctionQuerySet.as_manager()

    def __str__(self) -> str:
        return f"{self.get_kind_display()}: {self.user}"

    @property
    def is_in_force(self) -> bool:
        return self.lifted_at is None and (self.until is None or self.until > timezone.now())


class Voiding(models.Model):
    """Why a match was voided. Its players can read this after the room and its chat are gone."""

    match = models.OneToOneField(
        "games.Match", models.CASCADE, primary_key=True, related_name="voiding"
    )
    reason = models.TextField(_("reason"))

    def __str__(self) -> str:
        return self.reason[:60]


class SiteRules(models.Model):
    """The one row of switches that take effect without a restart."""

    listed_rooms_need_members = models.BooleanField(
        _("listed rooms are members-only"), default=False
    )
    chat_needs_members = models.BooleanField(_("chat is members-only"), default=False)

    class Meta:
        verbose_name = verbose_name_plural = _("site rules")
        # The admin edits no row directly, so each of its actions has a right of its own.
        permissions = (
            ("close_room", "Can close rooms"),
            ("remove_player", "Can remove players"),
            ("pause_match", "Can pause and resume matches"),
            ("void_match", "Can void matches"),
            ("hide_message", "Can hide messages"),
            ("reset_name", "Can reset names"),
            ("mute_user", "Can mute people"),
            ("ban_user", "Can ban people"),
            ("lift_sanction", "Can lift mutes and bans"),
            ("announce", "Can make announcements"),
            ("settle_report", "Can resolve and dismiss reports"),
        )

    def __str__(self) -> str:
        return str(_("Site rules"))

    @classmethod
    def current(cls) -> "SiteRules":
        return cls.objects.filter(pk=1).first() or cls(pk=1)
