"""The "Moderators" group, and who is in it."""

from typing import Any, Final

from django.apps import AppConfig, apps
from django.contrib.auth.management import create_permissions
from django.contrib.auth.models import Group, Permission
from django.db import connections, transaction
from django.db.models import Q
from django.db.models.signals import post_migrate
from django.dispatch import receiver

from accounts.models import User
from games.engine.refusal import Refusal, gettext_noop
from lobby.models import SiteRules

GROUP: Final = "Moderators"
RIGHTS: Final = {
    "accounts": ["view_user", "view_delivery", "change_delivery"],
    "admin": ["view_logentry"],
    "games": ["view_match"],
    "lobby": [
        *(f"view_{name}" for name in ("room", "player", "message", "report", "sanction")),
        "view_event",
        "view_siterules",
        "change_siterules",
        *(codename for codename, _name in SiteRules._meta.permissions),
    ],
}


@receiver(post_migrate)
def set_up_group(sender: AppConfig, using: str, **_: Any) -> None:
    if sender.label != "lobby":
        return
    tables = connections[using].introspection.table_names()
    if not {Group._meta.db_table, SiteRules._meta.db_table} <= set(tables):
        return  # Only some apps have been migrated.
    wanted = Q()
    for label, codenames in RIGHTS.items():
        # Django makes each app's permissions in turn, and may not have come to this one yet.
        create_permissions(apps.get_app_config(label), verbosity=0, using=using)
        wanted |= Q(content_type__app_label=label, codename__in=codenames)
    group, _created = Group.objects.using(using).get_or_create(name=GROUP)
    group.permissions.set(Permission.objects.using(using).filter(wanted))


@transaction.atomic
def appoint(user: User) -> None:
    if user.is_guest or not user.is_active:
        raise Refusal("guest", gettext_noop("Only a member can be a moderator."))
    user.groups.add(Group.objects.get(name=GROUP))
    User.objects.filter(pk=user.pk).update(is_staff=True)


@transaction.atomic
def stand_down(user: User) -> None:
    if user.is_superuser:
        raise Refusal("staff", gettext_noop("An admin keeps every right."))
    user.groups.remove(Group.objects.get(name=GROUP))
    User.objects.filter(pk=user.pk).update(is_staff=False)
