import pytest
from django.http import HttpResponse

from config.middleware import protect_https_visitors

PUBLIC = "https://play.example.com"


def gets_secure_cookie(request):
    response = HttpResponse()
    response.set_cookie("seat", "1")
    return bool(protect_https_visitors(lambda _: response)(request).cookies["seat"]["secure"])


@pytest.mark.parametrize(
    "sign",
    [
        {"Host": "play.example.com"},
        {"Host": "Play.Example.com:443"},
        {"X-Forwarded-Host": "play.example.com"},
        {"X-Forwarded-Proto": "https"},
        {"Forwarded": "for=203.0.113.7;proto=https"},
        {"Origin": PUBLIC},
        {"Referer": f"{PUBLIC}/r/ACDE3479/"},
    ],
)
def test_any_sign_of_the_public_address_makes_cookies_secure(rf, settings, sign):
    settings.PUBLIC_URL = PUBLIC
    assert gets_secure_cookie(rf.get("/", headers={"Host": "127.0.0.1:8000", **sign}))


@pytest.mark.parametrize("host", ["127.0.0.1:8000", "192.168.1.20:8000"])
def test_plain_http_still_gets_cookies_that_it_can_keep(rf, settings, host):
    settings.PUBLIC_URL = PUBLIC
    assert not gets_secure_cookie(rf.get("/", headers={"Host": host}))


@pytest.mark.parametrize("public", ["", "http://play.example.com"])
def test_without_an_https_address_proxy_headers_count_for_nothing(rf, settings, public):
    settings.PUBLIC_URL = public
    headers = {"Host": "play.example.com", "X-Forwarded-Proto": "https"}
    assert not gets_secure_cookie(rf.get("/", headers=headers))
