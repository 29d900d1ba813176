"""`{% tiles "R7 R8 J" %}` draws tiles on a page that has no table."""

from typing import Final

from django import template
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.engine.catalogue import GAMES
from games.engine.tiles import JOKER, NUMBER_OF, Tile

register = template.Library()

COLOUR_NAMES: Final = {"R": _("red"), "B": _("blue"), "G": _("green"), "Y": _("yellow")}


@register.inclusion_tag("parts/tiles.html")
def tiles(text: str) -> dict[str, object]:
    return {"tiles": [_describe(tile) for tile in text.split()]}


def _describe(tile: Tile) -> dict[str, object]:
    if tile == JOKER:
        return {"kind": "tile-joker", "name": gettext("joker")}
    face = next(filter(None, (game.action_face(tile) for game in GAMES.values())), None)
    action = face.action if face else None
    text = gettext(face.name) if face else NUMBER_OF[tile]
    if tile[0] not in COLOUR_NAMES:
        return {"action": action, "text": text, "name": text}
    name = gettext("%(colour)s %(number)s") % {"colour": COLOUR_NAMES[tile[0]], "number": text}
    return {"colour": tile[0], "action": action, "text": text, "name": name}
