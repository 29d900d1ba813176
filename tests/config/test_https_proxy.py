"""An https proxy that only MELDHALL_ALLOWED_HOSTS names."""

import pytest
from django.test import Client

from config.origins import proxied_origins
from lobby.live.routing import is_our_origin

NAME = "play.example.com"
HTTPS = f"https://{NAME}"


@pytest.fixture(autouse=True)
def _named(db, settings):
    hosts = [NAME, ".example.org"]
    settings.ALLOWED_HOSTS = ["127.0.0.1", *hosts]
    settings.CSRF_TRUSTED_ORIGINS = proxied_origins(hosts)


def new_room(host, origin):
    browser = Client(enforce_csrf_checks=True, headers={"Host": host})
    token = browser.get("/").cookies["meldhall_csrf"].value
    form = {"game": "joey", "csrfmiddlewaretoken": token}
    return browser.post("/rooms/", form, headers={"Origin": origin})


@pytest.mark.parametrize(
    ("host", "origin"),
    [
        (NAME, HTTPS),
        (NAME, f"http://{NAME}"),
        (f"{NAME}:8443", f"{HTTPS}:8443"),
        ("127.0.0.1:8000", HTTPS),
        ("a.example.org", "https://a.example.org"),
    ],
)
def test_forms_and_sockets_work(host, origin):
    assert new_room(host, origin).status_code == 302
    assert is_our_origin(origin, host)


@pytest.mark.parametrize(
    ("host", "origin"),
    [(NAME, f"{HTTPS}:8443"), (NAME, "null"), ("a.example.org", "https://b.example.org")],
)
def test_another_origin_is_refused_and_the_page_names_the_setting(host, origin):
    refused = new_room(host, origin)
    assert (refused.status_code, "--public-url" in refused.text) == (403, True)
    assert "cookies" not in refused.text


def test_a_missing_cookie_is_still_blamed_on_cookies():
    browser = Client(enforce_csrf_checks=True, headers={"Host": NAME, "Origin": HTTPS})
    assert "needs cookies" in browser.post("/rooms/").text


@pytest.mark.parametrize("sign", [{"X-Forwarded-Proto": "https"}, {"Forwarded": 'proto="https"'}])
def test_invite_links_are_https(sign):
    page = Client(headers={"Host": NAME, **sign}).post("/rooms/", {"game": "joey"}, follow=True)
    assert page.context["link"].url.startswith(f"{HTTPS}/r/")


def test_the_names_of_a_home_network_are_not_taken_for_a_proxy():
    assert proxied_origins(["192.168.1.2", "den", "den.local", "[::1]", "*"]) == []
