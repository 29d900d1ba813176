"""`{{ moment|when:"date" }}` is labelled UTC until the page puts it in the reader's zone."""

from datetime import UTC, datetime
from typing import Final

from django import template
from django.utils.formats import date_format
from django.utils.html import format_html, format_html_join

from games.history.time_stamps import STAMP, read_stamp

register = template.Library()

FORMATS: Final = {"month": "F Y", "date": "j M Y", "minute": "j M Y, H:i", "second": "H:i:s"}
"""static/js/lib/times.js has the same keys."""


@register.filter
def in_utc(moment: datetime, shows: str = "minute") -> str:
    return f"{date_format(moment.astimezone(UTC), FORMATS[shows])} UTC"


@register.filter
def when(moment: datetime | None, shows: str = "minute") -> str:
    if not moment:
        return ""
    exact = moment.astimezone(UTC).isoformat(timespec="seconds")
    return format_html(
        '<time datetime="{}" data-shows="{}">{}</time>', exact, shows, in_utc(moment, shows)
    )


@register.filter
def with_times(sentence: str) -> str:
    """For a refusal that says until when."""
    parts = STAMP.split(str(sentence))
    return format_html_join("", "{}", ((when(read_stamp(part)) or part,) for part in parts))
