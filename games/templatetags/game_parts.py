"""What shared pages take from a game's own folder and declaration."""

from django import template

register = template.Library()


@register.filter
def optional_part(family: str, part: str) -> list[str]:
    """For `{% include %}`, which takes the first of these that exists."""
    return [f"games/{family}/{part}.html", "parts/nothing.html"]
