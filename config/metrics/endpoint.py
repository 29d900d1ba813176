"""`/metrics`, on a private address and a port of its own, so that no route of the site has it."""

import ipaddress
import socket
import threading
from collections.abc import Iterable
from typing import Final
from wsgiref.simple_server import WSGIRequestHandler, WSGIServer
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from django.core.exceptions import ImproperlyConfigured
from prometheus_client import CollectorRegistry, ProcessCollector, make_wsgi_app
from prometheus_client.exposition import ThreadingWSGIServer

from config.metrics.readings import Readings

PROXY_HEADERS: Final = ("HTTP_X_FORWARDED_FOR", "HTTP_FORWARDED", "HTTP_X_REAL_IP", "HTTP_VIA")


class _Quiet(WSGIRequestHandler):
    timeout = 10

    def log_message(self, *_: object) -> None:
        """A scrape is no news."""


class _OnIPv6(ThreadingWSGIServer):
    address_family = socket.AF_INET6


def serve(setting: str) -> WSGIServer:
    """In threads of its own, so that it still answers while the event loop is behind."""
    server = _listen(setting)
    server.set_app(application())
    threading.Thread(target=server.serve_forever, name="metrics", daemon=True).start()
    return server


def application() -> WSGIApplication:
    registry = CollectorRegistry(auto_describe=False)
    registry.register(Readings())
    ProcessCollector(registry=registry)
    metrics: WSGIApplication = make_wsgi_app(registry)

    def answer(request: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        # A proxy or a forwarded port that was pointed here by mistake publishes nothing.
        is_proxied = any(header in request for header in PROXY_HEADERS)
        if is_proxied or not _is_private(request["REMOTE_ADDR"]):
            status = "403 Forbidden"
        elif request["PATH_INFO"] != "/metrics":
            status = "404 Not Found"
        else:
            return metrics(request, respond)
        respond(status, [("Content-Type", "text/plain")])
        return [status.encode()]

    return answer


def private_addresses(setting: str) -> list[tuple[str, int]]:
    """What `9464`, `10.0.0.5:9464`, `[fd00::5]:9464` or `name:9464` stands for."""
    host, _, port = setting.rpartition(":")
    # Low ports are refused so that "1", which turns other settings on, is explained.
    if not (port.isdecimal() and len(port) <= 5 and 1024 <= int(port) <= 65535):
        raise ImproperlyConfigured(
            "MELDHALL_METRICS must be a port from 1024 to 65535, or a private address and a port, "
            f"such as 9464 or 10.0.0.5:9464, not {setting!r}."
        )
    try:
        found = socket.getaddrinfo(host.strip("[]") or "127.0.0.1", None, type=socket.SOCK_STREAM)
    except (OSError, UnicodeError):
        raise ImproperlyConfigured(f"MELDHALL_METRICS names an unknown host, {host!r}.") from None
    addresses = [str(address[0]) for *_, address in found]
    if private := [(address, int(port)) for address in addresses if _is_private(address)]:
        return private
    raise ImproperlyConfigured(
        f"MELDHALL_METRICS must be a loopback or private address, and {host} could be public."
    )


def _listen(setting: str) -> WSGIServer:
    """A name may stand for several machines, and only this one's address can be bound."""
    reasons = []
    for address, port in private_addresses(setting):
        try:
            return (_OnIPv6 if ":" in address else ThreadingWSGIServer)((address, port), _Quiet)
        except OSError as error:
            reasons.append(f"{address}, port {port}: {error.strerror}")
    raise ImproperlyConfigured(
        f"MELDHALL_METRICS cannot listen on {'; '.join(reasons)}. "
        "Each web process needs an address and port of its own."
    )


def _is_private(text: str) -> bool:
    address = ipaddress.ip_address(text)
    address = getattr(address, "ipv4_mapped", None) or address
    return not (address.is_global or address.is_unspecified or address.is_multicast)
