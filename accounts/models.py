from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from accounts import choices
from accounts.names import FORMER_MEMBER, MOST_CODE_POINTS, clean_name, says_moderator, username_for
from accounts.notifications import outbox_models, push_models  # noqa: F401  # For Django to find.


class Users(UserManager["User"]):
    def create_superuser(
        self, username: str, email: str | None = None, password: str | None = None, **fields: Any
    ) -> "User":
        """Named as any member is, so that the site's sign-in page finds them."""
        name, email = clean_name(username, may_say_moderator=True), (email or "").lower()
        if email and self.filter(email=email).exists():
            raise ValidationError(_("Another account has that e-mail address."))
        fields.setdefault("display_name", name)
        return super().create_superuser(username_for(name), email, password, **fields)


class User(AbstractUser):
    """A guest or a member. A guest has no password: their session cookie is their key."""

    display_name = models.CharField(_("name"), max_length=MOST_CODE_POINTS, blank=True)
    is_guest = models.BooleanField(_("guest"), default=False)
    merged_into = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="former_guests",
        help_text="The account that this guest signed in to.",
    )
    address_hash = models.CharField(
        max_length=64, blank=True, help_text="A keyed hash of where they last came from."
    )
    name_held_until = models.DateTimeField(
        null=True, blank=True, help_text="Until then they keep the name that a moderator gave."
    )
    preferences = models.JSONField(
        default=dict, db_default={}, blank=True, help_text="Only those that they have chosen."
    )

    objects: ClassVar[Users] = Users()

    class Meta:
        verbose_name = _("user")
        verbose_name_plural = _("users")
        constraints = [
            models.UniqueConstraint(
                fields=["email"], condition=~models.Q(email=""), name="one_user_an_email"
            )
        ]

    @property
    def typed_name(self) -> str:
        return self.display_name or self.username

    @property
    def name(self) -> str:
        """What others see. Only staff pass as moderators, whatever is stored."""
        if self.display_name == FORMER_MEMBER and not self.is_active:
            return gettext(FORMER_MEMBER)
        if says_moderator(self.typed_name) and not self.is_staff:
            return f"#{self.pk}"
        return self.typed_name

    @property
    def is_member(self) -> bool:
        return not self.is_guest

    @property
    def all_preferences(self) -> choices.Chosen:
        return choices.in_effect(self.preferences, self.pk)

    @property
    def face(self) -> str:
        return str(self.all_preferences["face"])

    def __str__(self) -> str:
        return self.name


class DeviceLink(models.Model):
    """A one-use link that signs another browser in as this guest."""

    user = models.OneToOneField(User, models.CASCADE, related_name="device_link")
    token_hash = models.CharField(max_length=64, unique=True)
    expires_at = models.DateTimeField()
    next_path = models.CharField(max_length=200)

    def __str__(self) -> str:
        return f"Device link for {self.user}"
