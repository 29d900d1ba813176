"""Opting in to e-mail, verifying an address, and unsubscribing."""

import pytest
from django.template.loader import render_to_string
from django.test import Client

from accounts import verification
from accounts.guests import create_guest
from accounts.notifications import mail
from accounts.notifications.message import Message
from tests.support.mail_server import mail_server, want_mail  # noqa: F401
from tests.support.members import PASSWORD, create_member, post_sign_in, post_sign_up, user_of
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db

NEWS = Message("News", "Some.", "/r/X/", "tag")


@pytest.fixture
def smtp(mail_server):  # noqa: F811
    return mail_server


@pytest.fixture
def ana():
    return create_member("Ana", password=PASSWORD, email="ana@example.com")


def choose(client, wish="on", back_to="/account/"):
    return client.post("/notifications/mail/", {"mail": wish, "next": back_to}, follow=True)


def offered(client):
    request = client.get("/account/sign-in/").wsgi_request
    return render_to_string("notifications/mail_choice.html", request=request)


def change_address(client, email):
    client.post("/account/e-mail/", {"email": email, "password": PASSWORD})


def test_signing_up_and_in_need_no_verification(smtp, client):
    post_sign_up(client, "Ben", "ben@example.com")
    post_sign_in(other := Client(), "ben@example.com")
    assert user_of(client) == user_of(other) is not None
    assert (smtp.inbox, verification.is_verified(user_of(client))) == ([], False)


def test_mail_starts_once_the_link_is_confirmed_in_any_browser(smtp, ana):
    client, guest = signed_in(ana), create_guest("Ben")
    assert 'data-mail="off"' in offered(client)
    assert "A link is on its way" in choose(client).text
    assert 'data-mail="unverified"' in offered(client)
    (link,), elsewhere = smtp.links(), signed_in(guest)
    assert "Yes, it is mine" in elsewhere.get(link).text
    assert not mail.targets(ana)
    assert "is verified" in elsewhere.post(link, follow=True).text
    assert (mail.targets(ana), user_of(elsewhere)) == (["own"], guest)
    assert "no longer works" in elsewhere.post(link).text
    assert 'data-mail="on"' in offered(client)
    assert choose(client, "off", "https://example.com/").redirect_chain == [("/account/", 302)]
    assert not mail.targets(ana)


def test_a_changed_address_must_be_verified_anew(smtp, ana):
    want_mail(ana)
    client = signed_in(ana)
    change_address(client, ana.email)
    assert mail.targets(ana)
    change_address(client, "one@example.com")
    (outdated,) = smtp.links()
    change_address(client, "two@example.com")
    assert "no longer works" in client.post(outdated).text
    assert not mail.targets(user_of(client))
    client.post(smtp.links()[0])
    assert (user_of(client).email, mail.targets(user_of(client))) == ("two@example.com", ["own"])


def test_links_are_limited_and_a_dead_server_is_owned_up_to(smtp, ana):
    client = signed_in(ana)
    choose(client)
    choose(client)
    smtp.stop()
    assert "could not be sent" in choose(client).text
    assert "a lot of links" in choose(client).text


def test_one_click_unsubscribes_with_no_cookie_and_a_get_does_not(smtp, ana, settings):
    settings.PUBLIC_URL = "https://localhost"
    want_mail(ana)
    mail.send(ana, "own", NEWS)
    (letter,), (page, way_out) = smtp.inbox, smtp.links()
    raw = {name: value.strip() for name, value in letter.raw_items()}
    assert (page, raw["List-Unsubscribe"]) == ("https://localhost/r/X/", f"<{way_out}>")
    assert raw["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    stranger = Client(enforce_csrf_checks=True)
    assert "Stop these mails?" in stranger.get(way_out).text
    assert stranger.post(way_out[:-2] + "/").status_code == 404
    assert mail.targets(ana)
    for _ in range(2):
        assert stranger.post(way_out, {"List-Unsubscribe": "One-Click"}).status_code == 200
    assert not mail.targets(ana)


def test_with_no_public_address_links_lead_to_where_they_opted_in(smtp, ana):
    want_mail(ana)
    choose(signed_in(ana))
    mail.send(ana, "own", NEWS)
    assert smtp.links()[0] == "http://testserver/r/X/"


def test_with_no_mail_server_it_is_not_offered(ana):
    client = signed_in(ana)
    assert (offered(client).strip(), choose(client).status_code) == ("", 404)


def test_a_guest_is_offered_an_account_and_a_member_an_address(smtp):
    assert "/account/sign-up/" in offered(signed_in(create_guest("Ben")))
    assert choose(signed_in(create_member("Cy"))).redirect_chain == [("/account/e-mail/", 302)]
