"""The translations that a page's scripts need, as a file that is cached for good.

Its address names the language and the content, so no cache can serve it to the wrong reader.
"""

import gzip
import hashlib
import json
import re
from collections import Counter
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Final

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseNotFound
from django.template.loader import render_to_string
from django.utils.translation.trans_real import DjangoTranslation
from django.views.i18n import JavaScriptCatalog

from accounts import languages
from config.languages import room_scripts
from config.security import Handler
from config.static_files import FOR_GOOD, without_comments

EVERY_SCRIPT: Final = "all"
_FILE: Final = re.compile(r"words/(?P<language>[a-z-]+)\.(?P<part>[\w-]+)\.\w+\.js")


@dataclass(frozen=True)
class Script:
    address: str
    plain: bytes
    packed: bytes


def serve(get_response: Handler) -> Handler:
    """Beside the static files, so that it is sent without a page's cookies and headers."""

    def middleware(request: HttpRequest) -> HttpResponse:
        asked = _FILE.fullmatch(request.path.removeprefix(settings.STATIC_URL))
        if not asked or request.method not in ("GET", "HEAD"):
            return get_response(request)
        language, part = asked.groups()
        is_part = part == EVERY_SCRIPT or room_scripts.is_family(part)
        script = script_for(language, part) if is_part and languages.is_spoken(language) else None
        if script is None or script.address != request.path:
            return HttpResponseNotFound()
        headers = {"Cache-Control": FOR_GOOD, "Vary": "Accept-Encoding"}
        content = script.plain
        if "gzip" in request.headers.get("Accept-Encoding", ""):
            content, headers["Content-Encoding"] = script.packed, "gzip"
        headers["Content-Length"] = str(len(content))
        return HttpResponse(content, "text/javascript; charset=utf-8", headers=headers)

    return middleware


@lru_cache(maxsize=256)
def script_for(language: str, part: str) -> Script | None:
    """`part` is `EVERY_SCRIPT`, or a game's family for its room. English needs no script."""
    catalogue = JavaScriptCatalog()
    # Only ours: the admin's scripts have a catalogue of their own.
    ours = [str(folder) for folder in settings.LOCALE_PATHS]
    catalogue.translation = DjangoTranslation(language, "djangojs", ours)
    words: dict[str, Any] = catalogue.get_catalog()
    if part != EVERY_SCRIPT:
        words = {key: words[key] for key in room_scripts.said_in_room(words, part)}
    if not words:
        return None
    context = {
        "words": json.dumps(_by_short_keys(words), ensure_ascii=False, separators=(",", ":")),
        "plural": catalogue.get_plural() or "n != 1",
    }
    plain = without_comments(render_to_string("app/words.js", context).encode())
    name = f"{language}.{part}.{hashlib.sha256(plain).hexdigest()[:12]}"
    return Script(f"{settings.STATIC_URL}words/{name}.js", plain, gzip.compress(plain, mtime=0))


def _by_short_keys(words: dict[str, Any]) -> dict[str, Any]:
    """The English would be a third of the file. Two keys that shorten alike stay whole."""
    uses = Counter(map(_short, words))
    return {_short(key) if uses[_short(key)] == 1 else key: said for key, said in words.items()}


def _short(key: str) -> str:
    """FNV-1a, which the script works out in one line."""
    total = 2166136261
    for letter in key:
        total = (total ^ ord(letter)) * 16777619 % 2**32
    return f"{total:x}"
