"""Where the server listens, and the addresses that other devices know it by."""

import errno
import socket
from dataclasses import dataclass
from ipaddress import IPv4Address, IPv4Network, ip_address

import ifaddr
from django.core.exceptions import ImproperlyConfigured

from config.origins import bracketed, origin

# Containers, virtual machines and VPNs, whose addresses a phone on the Wi-Fi cannot reach.
VIRTUAL_ADAPTERS = (
    *("br-", "bridge", "cni", "docker", "lxc", "lxd", "podman", "veth", "virbr"),
    *("vboxnet", "vmnet", "ppp", "tailscale", "tap", "tun", "utun", "wg", "zt"),
)
HOME_NETWORKS = [IPv4Network(net) for net in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]


@dataclass(frozen=True)
class Listener:
    host: str  # As it was typed: an address or a name.
    address: str
    port: int

    @classmethod
    def resolve(cls, typed: str, port: int) -> "Listener":
        host = typed.strip().strip("[]").lower()
        try:
            found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        except (OSError, UnicodeError):
            raise ImproperlyConfigured(
                f"--host {typed!r} is not an address of this computer."
            ) from None
        ipv4_first = min(found, key=lambda entry: entry[0] != socket.AF_INET)
        return cls(host, str(ipv4_first[4][0]), port)

    @property
    def is_everywhere(self) -> bool:
        return ip_address(self.address).is_unspecified

    @property
    def is_loopback(self) -> bool:
        return ip_address(self.address).is_loopback

    def local_url(self) -> str:
        return origin("http", "127.0.0.1" if self.is_everywhere else self.host, self.port)

    def lan_url(self) -> str:
        if self.is_loopback:
            return ""
        hosts = lan_addresses() if self.is_everywhere else [self.host]
        return origin("http", hosts[0], self.port) if hosts else ""

    def host_names(self) -> list[str]:
        """Every name that may rightly stand in a request's Host header."""
        if not self.is_everywhere:
            return [bracketed(self.host), bracketed(self.address)]
        name = socket.gethostname().lower().removesuffix(".local")
        return [*lan_addresses(), name, f"{name}.local", bracketed(self.address)]

    def check_free(self) -> None:
        family = socket.AF_INET6 if ":" in self.address else socket.AF_INET
        try:
            socket.create_server((self.address, self.port), family=family).close()
        except OSError as error:
            reasons = {
                errno.EADDRINUSE: f"Port {self.port} is in use. Choose another with --port.",
                errno.EACCES: f"Port {self.port} needs privileges. Choose one above 1023.",
                errno.EADDRNOTAVAIL: f"--host {self.host!r} is not an address of this computer.",
            }
            raise ImproperlyConfigured(
                reasons.get(error.errno or 0, f"Cannot listen on {self.host}: {error.strerror}")
            ) from None


def lan_addresses() -> list[str]:
    """This computer's IPv4 addresses, the likeliest home network first. Contacts nothing."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = adapter.nice_name.lower().startswith(VIRTUAL_ADAPTERS)
        for address in (IPv4Address(ip.ip) for ip in adapter.ips if ip.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                outside = [address not in network for network in HOME_NETWORKS]
                ranked.append((is_virtual, outside, address))
    return [str(address) for *_, address in sorted(ranked)]
