import ifaddr
import pytest

from config.command.network import Listener, lan_addresses


@pytest.fixture
def adapters(monkeypatch):
    def plug_in(**addresses):
        found = [
            ifaddr.Adapter(name, name, [ifaddr.IP(address, 24, name)])
            for name, address in addresses.items()
        ]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)

    return plug_in


def test_the_home_network_comes_before_containers_and_vpns(adapters):
    adapters(
        lo="127.0.0.1",
        virbr0="192.168.122.1",
        utun3="10.8.0.2",
        eth0="203.0.113.7",
        eth1="169.254.3.4",
        eth2=("fe80::1", 0, 2),
        wlan0="10.0.0.5",
    )
    assert lan_addresses() == ["10.0.0.5", "203.0.113.7", "192.168.122.1", "10.8.0.2"]


def test_listening_everywhere_allows_every_address_and_shares_the_likeliest(adapters):
    adapters(docker0="172.17.0.1", wlan0="192.168.1.20")
    listener = Listener.resolve("0.0.0.0", 8000)
    assert listener.local_url() == "http://127.0.0.1:8000"
    assert listener.lan_url() == "http://192.168.1.20:8000"
    assert {"172.17.0.1", "192.168.1.20"} <= set(listener.host_names())


def test_a_computer_on_no_network_has_no_lan_address(adapters):
    adapters(lo="127.0.0.1")
    assert Listener.resolve("0.0.0.0", 8000).lan_url() == ""


@pytest.mark.parametrize(
    ("host", "local", "lan"),
    [
        ("127.0.0.1", "http://127.0.0.1:8000", ""),
        ("LocalHost", "http://localhost:8000", ""),
        ("[::1]", "http://[::1]:8000", ""),
        ("192.168.1.20", "http://192.168.1.20:8000", "http://192.168.1.20:8000"),
    ],
)
def test_one_host_is_shared_unless_it_is_loopback(host, local, lan):
    listener = Listener.resolve(host, 8000)
    assert (listener.local_url(), listener.lan_url()) == (local, lan)
