"""`{% tiles "R7 R8 J" %}` draws tiles on a page that has no table."""

from typing import Final

from django import template
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.engine.tiles import JOKER, NUMBER_OF, Tile

register = template.Library()

COLOUR_NAMES: Final = {"R": _("red"), "B": _("blue"), "G": _("green"), "Y": _("yellow")}


@register.inclusion_tag("parts/tiles.html")
def tiles(text: str) -> dict[str, object]:
    return {"tiles": [_describe(tile) for tile in text.split()]}


def _describe(tile: Tile) -> dict[str, object]:
    if tile == JOKER:
        return {"kind": "tile-joker", "name": gettext("joker")}
    colour, number = tile[0], NUMBER_OF[tile]
    name = gettext("%(colour)s %(number)s") % {"colour": COLOUR_NAMES[colour], "number": number}
    return {"colour": colour, "number": number, "name": name}
