"""Origins (scheme, host and port), written exactly as a browser writes its Origin header."""

import re
from ipaddress import IPv6Address, ip_address
from urllib.parse import urlsplit

import idna
from django.core.exceptions import ImproperlyConfigured

DEFAULT_PORTS = {"http": 80, "https": 443}
HOST_NAME = re.compile(r"[a-z0-9-]+(\.[a-z0-9-]+)*")


def origin(scheme: str, host: str, port: int | None) -> str:
    suffix = "" if port in (None, DEFAULT_PORTS[scheme]) else f":{port}"
    return f"{scheme}://{bracketed(host)}{suffix}"


def bracketed(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def host_of(url: str) -> str:
    """The host of a URL, as ALLOWED_HOSTS spells it."""
    return bracketed(urlsplit(url).hostname or "")


def proxied_origins(hosts: list[str]) -> list[str]:
    """The https origins of the public names among `hosts`, where a proxy would answer."""
    names = [host.lower().strip(".") for host in hosts]
    return [
        f"https://{name}"
        for name in names
        if HOST_NAME.fullmatch(name)
        and "." in name
        and not name.endswith(".local")
        and not name.rpartition(".")[2].isdecimal()
    ]


def parse_origin(typed: str, *, setting: str) -> str:
    """Tidy an address that a person typed, or say what is wrong with it."""
    text = typed.strip()
    if not text:
        return ""
    try:
        return _tidy(text)
    except ValueError as error:
        raise ImproperlyConfigured(
            f"{setting} {text!r} will not do: {error}. Give one like https://play.example.com"
        ) from None


def _tidy(text: str) -> str:
    try:
        parts = urlsplit(text if "://" in text else f"//{text}")
        port = parts.port
    except ValueError:
        raise ValueError("its host or port cannot be read") from None
    if parts.scheme and parts.scheme not in DEFAULT_PORTS:
        raise ValueError("it must start with https:// or http://")
    if parts.path.strip("/") or parts.query or parts.fragment:
        raise ValueError("Meldhall must be at the root of its address, with no path")
    if parts.username is not None:
        raise ValueError("it must hold no user name or password")
    if port == 0:
        raise ValueError("its port cannot be 0")
    host = _tidy_host(parts.hostname or "")
    return origin(parts.scheme or _likely_scheme(host, port), host, port)


def _tidy_host(host: str) -> str:
    try:
        if ":" in host:
            return IPv6Address(host).compressed
        name = host if host.isascii() else idna.encode(host, uts46=True).decode()
    except ValueError:
        name = ""
    name = name.removesuffix(".")
    if not HOST_NAME.fullmatch(name):
        raise ValueError("its host name cannot be read")
    return name


def _likely_scheme(host: str, port: int | None) -> str:
    """Tunnels and proxies speak https; a bare address or an odd port is a forwarded port."""
    if port is not None:
        return "https" if port == DEFAULT_PORTS["https"] else "http"
    try:
        ip_address(host)
    except ValueError:
        return "https"
    return "http"
