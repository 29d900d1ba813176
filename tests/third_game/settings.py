"""The real site, with the third game registered and its two folders on the search paths."""

from pathlib import Path

from config.settings import *  # noqa: F403
from config.settings import STATICFILES_DIRS, TEMPLATES
from games.engine.catalogue import register
from tests.third_game.game import LastDraw

TEMPLATES[0]["DIRS"].append(Path(__file__).with_name("templates"))
STATICFILES_DIRS.append(Path(__file__).with_name("static"))

register(LastDraw())
