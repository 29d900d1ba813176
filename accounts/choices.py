"""What a person may prefer: each preference's name, its values and its default."""

from collections.abc import Mapping
from typing import Final

from django.utils.translation import gettext_lazy as _

Value = str | bool
Chosen = dict[str, Value]

FACE_NAMES: Final = {
    "koala": _("Koala"),
    "fox": _("Fox"),
    "frog": _("Frog"),
    "platypus": _("Platypus"),
    "penguin": _("Penguin"),
    "quokka": _("Quokka"),
    "owl": _("Owl"),
    "gecko": _("Gecko"),
    "panda": _("Panda"),
    "echidna": _("Echidna"),
    "kookaburra": _("Kookaburra"),
    "otter": _("Otter"),
    "turtle": _("Turtle"),
    "possum": _("Possum"),
    "emu": _("Emu"),
    "wombat": _("Wombat"),
}
FACES: Final = tuple(FACE_NAMES)
"""Dealt out in this order, so that people who arrive together look least alike."""

VALUES: Final[Mapping[str, tuple[Value, ...]]] = {
    "tile_size": ("normal", "large", "largest"),
    "contrast": ("normal", "high"),
    "colours": ("ours", "boxed"),
    "sort": ("none", "colour", "number"),
    "felt": ("green", "blue", "red", "slate"),
    "sound": (True, False),
    "vibration": (True, False),
    "motion": ("full", "reduced"),
    "rival_speed": ("normal", "slow", "fast"),
    "face": FACES,
}
"""The first of each is its default."""


def spelled(value: Value) -> str:
    """As a form or a cookie carries it."""
    return str(value).lower()


def read(name: str, text: str) -> Value | None:
    """`None` if there is no such preference, or it has no such value."""
    return next((value for value in VALUES.get(name, ()) if spelled(value) == text), None)


def in_effect(chosen: Mapping[str, Value], user_id: int | None = None) -> Chosen:
    """Every preference. One that is not chosen, or no longer offered, has its default."""
    dealt = chosen.get("dealt_face")
    defaults = {"face": dealt if dealt in FACES else FACES[((user_id or 1) - 1) % len(FACES)]}
    return {
        name: chosen[name] if chosen.get(name) in values else defaults.get(name, values[0])
        for name, values in VALUES.items()
    }
