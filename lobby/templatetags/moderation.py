"""Showing what people typed, and linking to rows, in the admin."""

from django import template
from django.db.models import Model
from django.urls import reverse
from django.utils.html import format_html

from accounts.labels import Place
from accounts.models import User
from accounts.names import tidy
from lobby.moderation.naming import name_of

register = template.Library()


@register.filter
def typed(text: object) -> str:
    """As text that can neither reorder nor overprint what is around it."""
    if isinstance(text, User):
        return format_html("{}{}", typed(text.typed_name), _number(text))
    return format_html('<bdi class="typed">{}</bdi>', tidy(str(text)))


@register.filter
def known_as(row: Model) -> str:
    return typed(row if isinstance(row, User) else name_of(row))


@register.filter
def person(place: Place) -> str:
    return typed(place.user or place.name)


@register.filter
def admin_link(row: Model | None) -> str:
    if not row:
        return "—"
    url = reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])
    if isinstance(row, User):
        return format_html('<a href="{}">{}</a>{}', url, typed(row.typed_name), _number(row))
    return format_html('<a href="{}">{}</a>', url, typed(row))


def _number(user: User) -> str:
    """Names repeat and change, so moderators know each person by one number on every page."""
    return format_html(' <span class="person-number">#{}</span>', user.pk)
