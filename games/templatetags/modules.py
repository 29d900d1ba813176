"""`{% preload_modules %}` lets a browser fetch a page's scripts at once, not import by import."""

from functools import cache
from pathlib import Path

from django import template
from django.contrib.staticfiles import finders
from django.templatetags.static import static
from django.utils.html import format_html_join

register = template.Library()


@register.simple_tag
def preload_modules(*folders: str) -> str:
    links = ((static(path),) for folder in folders for path in _modules_in(folder))
    return format_html_join("\n", '<link rel="modulepreload" href="{}">', links)


@cache
def _modules_in(folder: str) -> list[str]:
    root = Path(finders.find(f"js/{folder}") or "")
    # A module that holds only types is never imported.
    used = (
        file for file in root.rglob("*.js") if not file.read_text("utf-8").endswith("export {};\n")
    )
    # A game's words for a hint wait for one, and only the page that checks a deal needs deal.js.
    on_demand = ("advice.js", "deal.js")
    paths = (file.relative_to(root).as_posix() for file in used if file.name not in on_demand)
    return sorted(f"js/{folder}/{path}" for path in paths)
