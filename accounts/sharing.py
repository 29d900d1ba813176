"""Links that are meant to be opened on another device, and who can open them."""

from dataclasses import dataclass
from ipaddress import ip_address
from typing import Literal
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest

Reach = Literal["computer", "wifi", "anyone"]

_LOCAL_SUFFIXES = (".local", ".lan", ".home", ".home.arpa", ".internal")


@dataclass(frozen=True)
class SharedLink:
    url: str

    @property
    def reach(self) -> Reach:
        host = urlsplit(self.url).hostname or ""
        try:
            address = ip_address(host)
        except ValueError:
            if host == "localhost" or host.endswith(".localhost"):
                return "computer"
            return "wifi" if "." not in host or host.endswith(_LOCAL_SUFFIXES) else "anyone"
        if address.is_loopback:
            return "computer"
        return "anyone" if address.is_global else "wifi"

    @property
    def qr_code(self) -> str:
        """An SVG image as a `data:` address."""
        return segno.make_qr(self.url).svg_data_uri(border=2, light="#fff", omitsize=True)


def shared_link(request: HttpRequest, path: str) -> SharedLink:
    """`path` at the address that reaches furthest, whichever one this visitor came by."""
    origin = settings.PUBLIC_URL or settings.LAN_URL
    return SharedLink(origin + path if origin else request.build_absolute_uri(path))
