"""Rumbaroo's lessons by level. They name no green or yellow, which a preference can change."""

from typing import Final

from games.engine.lessons.rumbaroo import action_tiles, turns

LESSONS: Final = {
    "joey": (*turns.LESSONS, *action_tiles.JOEY),
    "wallaby": action_tiles.WALLABY,
    "big-red": action_tiles.BIG_RED,
}
