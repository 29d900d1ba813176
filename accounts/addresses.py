"""Where a visitor comes from. Every limit and every ban asks here.

It is stored only as a hash that is useless without the secret key.
"""

import re
from collections.abc import Mapping
from ipaddress import IPv4Address, IPv6Address, ip_address, ip_network
from typing import Final

from allauth.core.internal.ratelimit import get_ip
from django.conf import settings
from django.http import HttpRequest
from django.utils.crypto import salted_hmac

from accounts.models import User

Address = IPv4Address | IPv6Address

_FOR: Final = re.compile(r"(?:^|;)\s*for=([^;]*)", re.IGNORECASE)


def find(peer: str, headers: Mapping[str, str]) -> Address | None:
    """Only what our own proxies added is believed. Failing that, the peer is the visitor.

    `headers` has lower-case names, and a repeated header's values joined by commas.
    """
    proxies = settings.ALLAUTH_TRUSTED_PROXY_COUNT
    hops = _hops(headers) if proxies else []
    return (_read(hops[-proxies]) if 0 < proxies <= len(hops) else None) or _read(peer)


def source(peer: str, headers: Mapping[str, str]) -> str:
    """What a limit counts by: an IPv4 address, or the IPv6 /64 that one home has."""
    address = find(peer, headers)
    if isinstance(address, IPv6Address):
        return str(ip_network((int(address), 64), strict=False))
    return str(address or peer)


def of_request(request: HttpRequest) -> Address | None:
    return find(request.META.get("REMOTE_ADDR", ""), request.headers)


def source_of_request(request: HttpRequest) -> str:
    return source(request.META.get("REMOTE_ADDR", ""), request.headers)


def hashed(request: HttpRequest) -> str:
    """Of the address that the sign-in limits count by. Empty if there is none."""
    if of_request(request) is None:
        return ""
    return salted_hmac("accounts.addresses", get_ip(request), algorithm="sha256").hexdigest()


def note(user: User, request: HttpRequest) -> None:
    address_hash = hashed(request)
    if address_hash and address_hash != user.address_hash:
        User.objects.filter(pk=user.pk, is_active=True).update(address_hash=address_hash)


def _hops(headers: Mapping[str, str]) -> list[str]:
    for name in settings.PROXY_HEADERS:
        # Quotes are not honoured: one left open by a visitor would swallow our proxy's entry.
        if hops := [hop for hop in headers.get(name, "").split(",") if hop.strip()]:
            return [_node_of(hop) for hop in hops] if name == "forwarded" else hops
    return []


def _node_of(element: str) -> str:
    found = _FOR.search(element)
    return found[1] if found else ""


def _read(written: str) -> Address | None:
    text = written.strip().strip('"')
    if text.startswith("["):
        text = text[1:].partition("]")[0]
    elif "." in text.rpartition(":")[0]:
        text = text.rpartition(":")[0]
    try:
        address = ip_address(text.partition("%")[0])
    except ValueError:
        return None
    return (address.ipv4_mapped or address) if isinstance(address, IPv6Address) else address
