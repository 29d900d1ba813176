"""Scores, which can be below zero, and the settings that they were played under."""

from typing import Final

from django import template
from django.utils.html import format_html
from django.utils.translation import ngettext

from games.history import summaries

register = template.Library()
register.filter("length_words", summaries.length_of)
register.filter("rule_phrases", summaries.differences)
register.filter("timer_words", summaries.timer_words)

MINUS: Final = "\N{MINUS SIGN}"
"""A hyphen is easy to miss, can end a line, and is passed over by some screen readers."""


@register.filter
def total(score: int) -> str:
    return f"{score}".replace("-", MINUS)


@register.filter
def gain(score: int) -> str:
    return f"{score:+}".replace("-", MINUS)


@register.filter
def points(score: int) -> str:
    number = format_html('<bdi dir="ltr">{}</bdi>', total(score)) if score < 0 else score
    return format_html(ngettext("{points} pt", "{points} pts", abs(score)), points=number)
