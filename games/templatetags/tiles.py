"""`{% tiles "R7 R8 J" %}` draws tiles on a page that has no table."""

import math
from typing import Final

from django import template
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.engine.catalogue import GAMES
from games.engine.tiles import JOKER, NUMBER_OF, Tile

register = template.Library()

COLOUR_NAMES: Final = {"R": _("red"), "B": _("blue"), "G": _("green"), "Y": _("yellow")}
BOXED_COLOUR_NAMES: Final = {**COLOUR_NAMES, "G": _("black"), "Y": _("orange")}
# Whole phrases, so that the colour can agree with the number.
NUMBER_TILES: Final = {
    "R": _("red %(number)s"),
    "B": _("blue %(number)s"),
    "G": _("green %(number)s"),
    "Y": _("yellow %(number)s"),
}
BOXED_NUMBER_TILES: Final = {
    **NUMBER_TILES,
    "G": _("black %(number)s"),
    "Y": _("orange %(number)s"),
}

# static/js/table/render/lettering.js explains these, and fits names in the same way.
NAME_WIDTH, NAME_HEIGHT = 84, 42
LARGEST_TYPE: Final = {1: 28, 2: 20}
SQUEEZE: Final = 1.3


@register.simple_tag(takes_context=True)
def has_boxed_colours(context: template.Context) -> bool:
    """For a sentence that names a colour: `{% has_boxed_colours as boxed %}`."""
    # The page for a server error is drawn with no request, and so with no preferences.
    preferences = context.get("preferences")
    return preferences is not None and preferences()["colours"] == "boxed"


@register.inclusion_tag("parts/tiles.html", name="tiles", takes_context=True)
def tiles_for_visitor(context: template.Context, text: str) -> dict[str, object]:
    return tiles(text, boxed=has_boxed_colours(context))


def tiles(text: str, *, boxed: bool = False) -> dict[str, object]:
    return {"tiles": [_describe(tile, boxed=boxed) for tile in text.split()]}


def _describe(tile: Tile, *, boxed: bool) -> dict[str, object]:
    if tile == JOKER:
        return {"kind": "tile-joker", "name": gettext("joker")}
    face = next(filter(None, (game.action_face(tile) for game in GAMES.values())), None)
    text = gettext(face.name) if face else str(NUMBER_OF[tile])
    shown = {"action": face.action, "lines": lettered_lines(text)} if face else {}
    colour = (BOXED_COLOUR_NAMES if boxed else COLOUR_NAMES).get(tile[0])
    if colour is None:
        return {**shown, "text": text, "name": text}
    if face:
        name = gettext("%(colour)s %(action)s") % {"colour": colour, "action": text}
    else:
        name = (BOXED_NUMBER_TILES if boxed else NUMBER_TILES)[tile[0]] % {"number": text}
    return {**shown, "colour": tile[0], "text": text, "name": name}


def lettered_lines(name: str) -> list[dict[str, str | int]]:
    words = name.split()
    half = math.ceil(len(words) / 2)
    lines = [" ".join(part) for part in (words[:half], words[half:]) if part]
    size = int(min(LARGEST_TYPE[len(lines)], NAME_WIDTH * SQUEEZE / max(map(_ems, lines))))
    return [
        {
            "text": text,
            "size": size,
            "y": int(NAME_HEIGHT / 2 + size * (place + 0.8 - len(lines) / 2)),
            "length": int(min(NAME_WIDTH, _ems(text) * size)),
        }
        for place, text in enumerate(lines)
    ]


def _ems(text: str) -> float:
    wide = sum(letter in "mwMW" or letter >= "\u2e80" for letter in text)
    narrow = sum(letter in "iljtfrI " for letter in text)
    return (6 * len(text) + 3 * (wide - narrow)) / 10
