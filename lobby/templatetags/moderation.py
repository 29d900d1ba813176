"""Showing what people typed, and linking to rows, in the admin."""

from django import template
from django.db.models import Model
from django.urls import reverse
from django.utils.html import format_html

from accounts.names import tidy

register = template.Library()


@register.filter
def typed(text: object) -> str:
    """As text that can neither reorder nor overprint what is around it."""
    return format_html('<bdi class="typed">{}</bdi>', tidy(str(text)))


@register.filter
def admin_link(row: Model | None) -> str:
    if not row:
        return "—"
    url = reverse(f"admin:{row._meta.app_label}_{row._meta.model_name}_change", args=[row.pk])
    return format_html('<a href="{}">{}</a>', url, typed(row))
