"""How to let friends in, for whoever is at the computer that runs the site."""

import sys
from dataclasses import dataclass
from functools import partial
from ipaddress import ip_address
from typing import Any, Final
from urllib.parse import urlsplit

from django.conf import settings
from django.http import HttpRequest

from config import invocation

PROXY_HEADERS: Final = ("forwarded", "x-forwarded-for", "x-forwarded-host", "x-real-ip", "via")


@dataclass(frozen=True)
class Restart:
    for_wifi: str
    for_anyone: str
    """With ADDRESS in place of the tunnel's."""
    local_url: str
    secret_variables: list[str]


def inviting(request: HttpRequest) -> dict[str, Any]:
    # A function, which only a template that shows it calls.
    return {"restart_commands": partial(restart_commands, request)}


def restart_commands(request: HttpRequest) -> Restart | None:
    """They name this computer's folders, so nobody elsewhere is given them."""
    if settings.PUBLIC_URL or not _is_from_this_computer(request):
        return None
    port = str(request.META["SERVER_PORT"])
    is_web_alone = "web" in sys.argv[1:] and "--supervised" not in sys.argv
    arguments = [*(["web"] if is_web_alone else []), "--lan", "--port", port]
    return Restart(
        invocation.command(*arguments),
        invocation.command(*arguments, "--public-url", "ADDRESS"),
        f"http://127.0.0.1:{port}",
        invocation.secret_variables(),
    )


def _is_from_this_computer(request: HttpRequest) -> bool:
    """A tunnel connects from here too, but under another name or with a proxy's headers."""
    if any(name in request.headers for name in PROXY_HEADERS):
        return False
    asked_for = urlsplit(f"//{request.get_host()}").hostname or ""
    own = request.META.get("SERVER_NAME")
    return all(
        name == own or _is_loopback(name) for name in (request.META.get("REMOTE_ADDR"), asked_for)
    )


def _is_loopback(name: str | None) -> bool:
    try:
        return ip_address(name or "").is_loopback
    except ValueError:
        return name == "localhost"
