"""Names in a list. `{% roster_of seats as roster %}` makes parts/name.html tell them apart."""

import re
from collections.abc import Iterable
from typing import Final

from django import template
from django.utils.html import format_html

from accounts.labels import Roster, Someone
from accounts.wording import isolate

register = template.Library()
register.filter("isolated_text", isolate)  # For a title or an attribute, which can hold no <bdi>.

_NUMBERED: Final = re.compile(r"(.+)( \(\d+\))")


@register.simple_tag
def roster_of(*groups: Iterable[Someone]) -> Roster:
    return Roster(*groups)


@register.simple_tag(takes_context=True)
def label(context: template.Context, who: Someone) -> str:
    """A row of figures has no user, and comes with its label as its name."""
    roster = context.get("roster")
    return roster.label(who) if isinstance(roster, Roster) and hasattr(who, "pk") else who.name


@register.filter
def isolated(name: str) -> str:
    """The number stands by itself, so that it still shows when a long name is cut short."""
    if numbered := _NUMBERED.fullmatch(name):
        return format_html('<bdi>{}</bdi><span class="name-number">{}</span>', *numbered.groups())
    return format_html("<bdi>{}</bdi>", name)
