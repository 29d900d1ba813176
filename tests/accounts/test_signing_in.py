import pytest
from django.test import Client

from accounts.guests import create_guest
from accounts.models import User
from tests.support.members import PASSWORD, create_member, post_sign_in, post_sign_up, user_of
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Nana Joy", "  nANA   joy "),
        ("Nana Joy", "nana-joy"),
        ("Nana Joy", " JOY@example.COM "),
        ("O’Brien 🎲", "o'brien"),
        ("Οδυσσέας", "ΟΔΥΣΣΈΑΣ"),
        ("Işıl İnce", "IŞIL ince"),
        ("दादी जी", "दादी  जी"),
        ("おばあちゃん", "おばあちゃん\u3000"),
        ("AC/DC?", "ac dc"),
    ],
)
def test_a_member_signs_in_however_the_name_is_written(client, name, typed):
    post_sign_up(Client(), name, " Joy@Example.com")
    assert post_sign_in(client, typed).url == "/"
    member = user_of(client)
    assert (member.name, member.is_guest) == (name, False)
    assert client.get(f"/players/{member.username}/").status_code == 200


@pytest.mark.parametrize(
    ("fields", "why"),
    [
        ({"name": " NANA joy!"}, "A member has that name already"),
        ({"name": "🎲"}, "at least one letter"),
        ({"name": "me@example.com"}, "cannot have an @"),
        ({"name": "x" * 25}, "up to 24"),
        ({"name": "ﷺ" * 24}, "too long"),
        ({"name": "Ben", "email": "JOY@example.com"}, "Another account has"),
        ({"name": "Ben", "email": "b" * 250 + "@example.com"}, "too long"),
        ({"name": "Ben", "password": "password"}, "too common"),
    ],
)
def test_a_refused_sign_up_says_why(client, fields, why):
    create_member("Nana Joy", email="joy@example.com")
    assert why in post_sign_up(client, **fields).text
    assert User.objects.count() == 1


def test_a_guest_cannot_be_signed_in_to_or_signed_out(client):
    guest = create_guest("Ana")
    for name in ("Ana", guest.username, "!", "@"):
        assert "do not go together" in post_sign_in(client, name).text
    browser = signed_in(guest)
    browser.post("/account/sign-out/")
    assert user_of(browser) == guest


def test_wrong_passwords_are_counted_across_spellings_and_addresses(client):
    create_member("Ana", password=PASSWORD, email="ana@example.com")
    for number, name in enumerate(["ana", "ANA", "Ana!", "ana@example.com", " ana"]):
        options = {"REMOTE_ADDR": f"10.0.0.{number}", "HTTP_HOST": f"localhost:800{number}"}
        assert "do not go together" in post_sign_in(client, name, "wrong", **options).text
    assert "Too many tries" in post_sign_in(client, "Ana").text
    assert user_of(client) is None


@pytest.mark.parametrize(("proxies", "status"), [(0, 429), (1, 200)])
def test_a_forwarded_address_counts_only_when_a_proxy_is_declared(
    client, settings, proxies, status
):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = proxies
    settings.ACCOUNT_RATE_LIMITS = {"login": "2/m/ip"}
    for number in range(3):
        response = post_sign_in(client, "Ana", HTTP_X_FORWARDED_FOR=f"10.0.0.{number}")
    assert response.status_code == status


@pytest.mark.parametrize(("wanted", "given"), [("/r/A/", "/r/A/"), ("//other.example/", "/")])
def test_signing_in_leads_back_only_within_the_site(client, wanted, given):
    create_member("Ana", password=PASSWORD)
    fields = {"login": "Ana", "password": PASSWORD, "next": wanted}
    assert client.post("/account/sign-in/", fields).url == given


@pytest.mark.parametrize("shown", [True, False])
@pytest.mark.parametrize("page", ["/", "/account/sign-in/", "/account/sign-up/"])
def test_the_header_follows_the_leaderboard_setting(client, settings, page, shown):
    settings.LEADERBOARDS = shown
    assert ('href="/leaderboard/"' in client.get(page).text) == shown
