import pytest
from django.core.exceptions import ImproperlyConfigured
from hypothesis import given
from hypothesis import strategies as st

from config.origins import host_of, parse_origin


def parse(text):
    return parse_origin(text, setting="--public-url")


@pytest.mark.parametrize(
    ("typed", "tidy"),
    [
        ("", ""),
        ("https://play.example.com", "https://play.example.com"),
        (" HTTPS://Play.Example.COM:443/ ", "https://play.example.com"),
        ("http://play.example.com:80", "http://play.example.com"),
        ("https://play.example.com:8443//", "https://play.example.com:8443"),
        ("play.example.com.", "https://play.example.com"),
        ("play.example.com:443", "https://play.example.com"),
        ("play.example.com:8000", "http://play.example.com:8000"),
        ("203.0.113.7", "http://203.0.113.7"),
        ("https://[2001:DB8:0::1]:8443", "https://[2001:db8::1]:8443"),
        ("https://Straße.example", "https://xn--strae-oqa.example"),
    ],
)
def test_an_address_is_written_as_a_browser_would(typed, tidy):
    assert parse(typed) == tidy


@pytest.mark.parametrize(
    ("typed", "reason"),
    [
        ("https://example.com/meldhall", "no path"),
        ("https://example.com/?room=1", "no path"),
        ("ftp://example.com", "must start with"),
        ("https://example.com:port", "port cannot be read"),
        ("https://example.com:0", "cannot be 0"),
        ("https://[::1", "cannot be read"),
        ("https://", "host name"),
        ("https://*.example.com", "host name"),
        ("my site", "host name"),
        ("https://ann@example.com", "no user name"),
    ],
)
def test_an_address_that_cannot_work_says_why(typed, reason):
    with pytest.raises(ImproperlyConfigured, match=f"^--public-url .*{reason}"):
        parse(typed)


@given(st.sampled_from(["", "https://", "http://["]), st.text("aB1é.:/[]@%- \n", max_size=12))
def test_anything_typed_is_refused_in_one_line_or_tidied_once_and_for_all(start, rest):
    try:
        tidy = parse(start + rest)
    except ImproperlyConfigured as error:
        lines = str(error).splitlines()
    else:
        lines = [tidy]
        assert parse(tidy) == tidy
    assert len(lines) == 1


def test_an_ipv6_host_keeps_its_brackets():
    assert host_of("http://[2001:db8::1]:8000") == "[2001:db8::1]"
