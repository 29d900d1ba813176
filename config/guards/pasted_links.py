"""Links that took a piece of their sentence with them, such as `/r/ACDE3479/).`"""

import re
from collections.abc import Callable
from typing import Final

from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.urls import Resolver404, resolve
from django.utils.encoding import escape_uri_path, iri_to_uri

Handler = Callable[[HttpRequest], HttpResponse]

# These are written in a known alphabet, so whatever follows it is the sentence's.
SHARED_PAGES: Final = {
    "room",
    "standings",
    "use_device_link",
    "match",
    "replay",
    "check_deal",
    "account_reset_password_from_key",
}
_OWN_ALPHABET: Final = re.compile(r"[A-Za-z0-9_/-]*")
_UP_TO_LAST_WORD: Final = re.compile(r".*[^\W_][_-]*", re.DOTALL)
_SHARE_KEY: Final = re.compile(r"[A-Za-z0-9_-]*[A-Za-z0-9]")


def mend_links(get_response: Handler) -> Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.method not in {"GET", "HEAD"}:
            return get_response(request)
        _mend_share_key(request)
        response = get_response(request)
        if response.status_code == 404 and (path := mended(request.path)):
            query = iri_to_uri(request.META.get("QUERY_STRING", ""))
            return HttpResponseRedirect(escape_uri_path(path) + (f"?{query}" if query else ""))
        return response

    return middleware


def mended(path: str) -> str | None:
    """The page that `path` was meant to be. Always shorter, so redirects cannot go round."""
    whole = path.rstrip("/")
    unpunctuated = _start_of(path, _UP_TO_LAST_WORD)
    if unpunctuated != whole and _page_at(f"{unpunctuated}/"):
        return f"{unpunctuated}/"
    cut = _start_of(path, _OWN_ALPHABET).rstrip("/")
    if cut != whole and _page_at(f"{cut}/") in SHARED_PAGES:
        return f"{cut}/"
    return None


def _mend_share_key(request: HttpRequest) -> None:
    if request.path.startswith("/matches/") and (key := request.GET.get("key")):
        query = request.GET.copy()
        query["key"] = _start_of(key, _SHARE_KEY)
        request.GET = query  # type: ignore[assignment]  # The stubs want it immutable.


def _start_of(text: str, pattern: re.Pattern[str]) -> str:
    found = pattern.match(text)
    return found[0] if found else ""


def _page_at(path: str) -> str | None:
    try:
        return resolve(path).url_name
    except Resolver404:
        return None
