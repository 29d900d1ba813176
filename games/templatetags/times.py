"""`{{ moment|when:"date" }}` is labelled UTC until the page puts it in the reader's zone."""

from datetime import UTC, datetime

from django import template
from django.utils.html import format_html, format_html_join

from games.history.dates import with_weekday, written
from games.history.time_stamps import STAMP, read_stamp

register = template.Library()
register.filter(written)
register.filter(with_weekday)


@register.filter
def in_utc(moment: datetime, shows: str = "minute") -> str:
    return f"{written(moment.astimezone(UTC), shows)} UTC"


@register.filter
def when(moment: datetime | None, shows: str = "minute") -> str:
    """`shows` is one of the formats that static/js/lib/times.js has too."""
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
