"""Who is listed together on the home page and on a regular table's."""

from collections.abc import Iterable

from django import template

from accounts.labels import Roster
from lobby.actions.regular_tables import roster_at
from lobby.models import Room

register = template.Library()
register.simple_tag(roster_at)


@register.simple_tag
def roster_of_rooms(rooms: Iterable[Room]) -> Roster:
    return Roster(one for room in rooms for one in room.players.all() if not one.watching)
