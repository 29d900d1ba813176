"""`{% puzzle_card %}` offers today's puzzle. It costs one query at most, and makes no puzzle."""

from django import template

from accounts import guests
from games.learning.puzzles.days import today_for
from games.learning.puzzles.streaks import Record

register = template.Library()


@register.inclusion_tag("learning/puzzles/home_card.html", takes_context=True)
def puzzle_card(context: template.RequestContext) -> dict[str, object]:
    request = context.request
    return {"record": Record.of(guests.visitor(request), today_for(request))}
