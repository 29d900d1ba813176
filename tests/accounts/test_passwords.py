import re
from io import StringIO

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.mail import EmailMessage
from django.core.management import CommandError, call_command
from django.test import Client

from accounts import members
from config import backends
from tests.support.matches import Party
from tests.support.members import PASSWORD, create_member, post_sign_in, user_of
from tests.support.sockets import signed_in

NEW = {"password1": "three red jokers", "password2": "three red jokers"}


@pytest.fixture
def joy(db):
    return create_member("Nana Joy", password=PASSWORD, email="joy@example.com")


def link_in(text):
    return re.search(r"/account/reset/\S+", text)[0]


def admins_link(*name):
    output = StringIO()
    call_command("reset_password", *name, stdout=output)
    return link_in(output.getvalue())


def test_a_change_keeps_this_browser_and_signs_out_the_others(joy, client):
    here, there = signed_in(joy), signed_in(joy)
    assert here.post("/account/password/", {"oldpassword": "wrong", **NEW}).status_code == 200
    assert here.post("/account/password/", {"oldpassword": PASSWORD, **NEW}).url == "/account/"
    post_sign_in(client, "Nana Joy", NEW["password1"])
    assert [user_of(browser) for browser in (here, there, client)] == [joy, None, joy]


def test_without_mail_an_admins_link_works_once_and_keeps_the_guests_seat(joy, client):
    assert "manage reset_password" in client.get("/account/reset/").text
    party, link = Party().start(), admins_link("nana", "JOY")
    browser = signed_in(party.users[0])
    browser.post(browser.get(link).url, NEW)
    assert user_of(browser) == joy == party.match.seats.first().user
    assert "no longer works" in client.get(link).text
    with pytest.raises(CommandError, match="No member"):
        admins_link("Nobody")


def test_a_link_is_mailed_only_to_a_members_present_address(joy, client, settings, mailoutbox):
    settings.SENDS_MAIL, settings.PUBLIC_URL = True, "https://games.example"
    for address in ("nobody@example.com", " JOY@example.com "):
        assert "on its way" in client.post("/account/reset/", {"email": address}, follow=True).text
    [mail] = mailoutbox
    assert mail.to == ["joy@example.com"]
    assert "https://games.example/account/reset/" in mail.body
    assert "Save and sign in" in Client().get(link_in(mail.body), follow=True).text
    members.set_email(joy, "new@example.com")
    client.post("/account/reset/", {"email": "joy@example.com"})
    assert len(mailoutbox) == 1
    assert "no longer works" in client.get(link_in(mail.body)).text


def test_a_mail_server_that_is_down_is_logged(joy, client, settings, monkeypatch, caplog):
    def refuse(_message):
        raise ConnectionRefusedError

    settings.SENDS_MAIL = True
    monkeypatch.setattr(EmailMessage, "send", refuse)
    assert client.post("/account/reset/", {"email": joy.email}).status_code == 302
    assert "Could not send mail" in caplog.text


def test_the_mail_servers_address_is_read():
    found = backends.mail("smtp+tls://me%40example.com:secret@mail.example.com")
    wanted = {"EMAIL_HOST_USER": "me@example.com", "EMAIL_PORT": 587, "EMAIL_USE_TLS": True}
    assert wanted.items() <= found.items()
    with pytest.raises(ImproperlyConfigured, match="EMAIL_URL"):
        backends.mail("mail.example.com")


@pytest.mark.parametrize("mailed", [True, False])
def test_a_reset_ends_that_members_lockout_and_no_other(joy, client, settings, mailoutbox, mailed):
    create_member("Ben", password=PASSWORD)
    for name in ["Nana Joy", "Ben"] * 5:
        post_sign_in(client, name, "wrong")
    settings.SENDS_MAIL = mailed
    client.post("/account/reset/", {"email": joy.email})
    form = client.get(link_in(mailoutbox[0].body) if mailed else admins_link("Nana Joy")).url
    client.post(form, {**NEW, "password2": "a slip of the hand"})
    assert "Too many tries" in post_sign_in(Client(), "Nana Joy").text
    client.post(form, NEW)
    for name in ("nana joy", joy.email):
        post_sign_in(browser := Client(), name, NEW["password1"])
        assert user_of(browser) == joy
    assert "Too many tries" in post_sign_in(Client(), "Ben").text


def test_a_reset_ends_the_wait_on_the_account_pages_too(joy):
    browser = signed_in(joy)
    tries = [browser.post("/account/e-mail/", {"password": "wrong"}) for _ in range(6)]
    assert tries[-1].status_code == 429
    browser.post(browser.get(admins_link("Nana Joy")).url, NEW)
    assert browser.post("/account/e-mail/", {"password": NEW["password1"]}).url == "/account/"
