"""Which messages the room's page can say, found by following its scripts' imports."""

import json
import posixpath
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Final

from django.contrib.staticfiles import finders
from django.utils.translation.trans_real import CONTEXT_SEPARATOR

from config import assets
from config.static_files import without_comments

ENTRY_POINTS: Final = (
    "js/pages/common.js",
    "js/pages/times.js",
    "js/room/main.js",
    "js/room/preferences_sheet.js",
)
_IMPORTED: Final = re.compile(r"[\"`](\.\.?/[^\"`]+\.js)[\"`]")
_FAMILY: Final = re.compile(r"\$\{[\w.]*family\}")


def is_family(name: str) -> bool:
    return len(name) < 100 and finders.find(f"js/games/{name}/game.js") is not None


def said_in_room(keys: Iterable[str], family: str) -> list[str]:
    """A message is left out only if it is seen in other scripts alone. In doubt it is sent."""
    here = "".join(_reached(family).values())
    anywhere = "".join(file.read_text("utf-8") for file in assets.folder("static").rglob("*.js"))
    return [key for key in keys if _literal(key) in here or _literal(key) not in anywhere]


def _literal(key: str) -> str:
    return json.dumps(key.rpartition(CONTEXT_SEPARATOR)[2], ensure_ascii=False)


def _reached(family: str) -> dict[str, str]:
    """Each script's code by its path. Those that are imported on demand count too."""
    code: dict[str, str] = {}
    waiting = list(ENTRY_POINTS)
    while waiting:
        path = waiting.pop()
        if path in code or (file := finders.find(path)) is None:
            continue
        code[path] = without_comments(Path(file).read_bytes()).decode()
        for imported in _IMPORTED.findall(code[path]):
            relative = _FAMILY.sub(family, imported)
            waiting.append(posixpath.normpath(posixpath.join(posixpath.dirname(path), relative)))
    return code
