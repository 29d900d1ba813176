import pytest
from django.test import Client, RequestFactory
from django.utils.crypto import salted_hmac

from accounts import addresses
from lobby.live import routing
from tests.support.members import post_sign_in

PEER, V4, V6 = "10.0.0.1", "192.0.2.7", "2001:db8::7"
XFF = "x-forwarded-for"
WRITTEN = [
    (0, {XFF: V4, "forwarded": f"for={V4}", "x-real-ip": V4}, PEER),
    (1, {XFF: f"198.51.100.1,{V4}"}, V4),
    (1, {XFF: f"{V4}:4711"}, V4),
    (1, {XFF: V6.upper()}, V6),
    (1, {XFF: f"[{V6}]"}, V6),
    (1, {XFF: f"[{V6}]:4711"}, V6),
    (1, {XFF: f"{V6}%eth0"}, V6),
    (1, {XFF: f"::ffff:{V4}"}, V4),
    (1, {XFF: f"::ffff:{V4}:4711"}, V4),
    (2, {XFF: f"junk, {V4}, 10.0.0.2,"}, V4),
    (2, {XFF: V4}, PEER),
    (1, {XFF: f"{V4}, unknown"}, PEER),
    (1, {XFF: V4, "forwarded": "for=198.51.100.1"}, V4),
    (1, {"forwarded": f"proto=https;For={V4};by=10.0.0.2"}, V4),
    (1, {"forwarded": f'for="open, for="[{V6}]:4711"'}, V6),
    (1, {"forwarded": f"for={V4}, proto=https"}, PEER),
    (1, {"forwarded": "for=_hidden"}, PEER),
    (1, {"x-real-ip": V4}, V4),
    (1, {}, PEER),
]


@pytest.mark.parametrize(("proxies", "headers", "visitor"), WRITTEN)
def test_an_address_is_read_as_proxies_write_it(settings, proxies, headers, visitor):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = proxies
    proxied = RequestFactory().get("/", headers=headers, REMOTE_ADDR=PEER)
    direct = RequestFactory().get("/", REMOTE_ADDR=visitor)
    assert str(addresses.of_request(proxied)) == visitor
    assert addresses.hashed(proxied) == addresses.hashed(direct)


def test_a_named_header_is_the_only_one_read(settings):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT, settings.PROXY_HEADERS = 1, ["forwarded"]
    assert addresses.source(PEER, {XFF: "198.51.100.1", "forwarded": f"for={V4}"}) == V4


def test_a_stored_hash_still_matches():
    stored = salted_hmac("accounts.addresses", V4, algorithm="sha256").hexdigest()
    assert addresses.hashed(RequestFactory().get("/", REMOTE_ADDR=V4)) == stored


@pytest.mark.parametrize(("peer", "hops"), [(PEER, V4), (PEER, "unknown, x"), ("", "")])
def test_signing_in_survives_hops_that_are_missing_or_odd(db, settings, peer, hops):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 2
    answer = post_sign_in(Client(REMOTE_ADDR=peer), "Nobody", HTTP_X_FORWARDED_FOR=hops)
    assert answer.status_code == 200


async def test_a_socket_reads_a_repeated_header_as_one_list(settings, monkeypatch):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT, seen = 2, []

    async def consumer(scope, _receive, _send):
        seen.append(scope["source"])

    monkeypatch.setattr(routing, "_signed_in", consumer)
    headers = [(b"host", b"localhost"), (b"origin", b"http://localhost")]
    headers += [(b"forwarded", b'for="[2001:db8::7]:1"'), (b"forwarded", b"for=10.0.0.2")]
    await routing.websocket_application({"headers": headers, "client": [PEER, 1]}, None, None)
    assert seen == ["2001:db8::/64"]
