"""Dates as the reader's language writes them."""

from datetime import date
from typing import Final

from django.utils.formats import date_format
from django.utils.translation import get_language, pgettext

# Django's English is American, and ours is not. Any other language is written as Django has it.
FORMATS: Final = {
    "month": ("F Y", "YEAR_MONTH_FORMAT"),
    "day": ("j F", "MONTH_DAY_FORMAT"),
    "date": ("j M Y", "DATE_FORMAT"),
    "minute": ("j M Y, H:i", "DATETIME_FORMAT"),
    "second": ("H:i:s", "H:i:s"),
}


def written(moment: date, shows: str) -> str:
    english, other = FORMATS[shows]
    return date_format(moment, english if (get_language() or "en") == "en" else other)


def with_weekday(day: date) -> str:
    words = pgettext("Monday 8 March", "%(weekday)s %(day)s")
    return words % {"weekday": date_format(day, "l"), "day": written(day, "day")}
