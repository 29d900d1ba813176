"""A form in a tab that was opened before the browser signed in."""

import re

import pytest
from django.contrib.sessions.models import Session
from django.test import Client
from django.urls import reverse

from lobby.actions import rivals
from tests.support.matches import Party
from tests.support.members import PASSWORD

pytestmark = pytest.mark.django_db

HERE = {"Origin": "http://testserver"}


@pytest.fixture
def browser():
    return Client(enforce_csrf_checks=True)


def open_tab(browser, path):
    token = re.search(r'name="csrfmiddlewaretoken" value="(\w+)"', browser.get(path).text)[1]

    def submit(to=path, headers=HERE, **fields):
        return browser.post(to, {"csrfmiddlewaretoken": token, **fields}, headers=headers)

    return submit


def sign_up(browser):
    open_tab(browser, "/account/sign-up/")(username="Joy", password1=PASSWORD, password2=PASSWORD)


@pytest.mark.parametrize("opened_together", [False, True])
def test_two_invite_tabs_both_land_in_the_one_seat(browser, opened_together):
    room = Party(1).room
    first = open_tab(browser, room.get_absolute_url())
    if opened_together:
        browser.cookies.clear()
    second = open_tab(browser, room.get_absolute_url())
    assert [tab(name="Mia").url for tab in (first, second)] == [room.get_absolute_url()] * 2
    assert [player.name for player in room.players.all()] == ["Ana", "Mia"]


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        (HERE, 302),
        ({"Origin": "https://tunnel.example", "Sec-Fetch-Site": "same-origin"}, 302),
        ({"Origin": "https://tunnel.example"}, 403),
        ({**HERE, "Sec-Fetch-Site": "same-site"}, 403),
        ({"Origin": "http://testserver:8001"}, 403),
        ({"Origin": "http://other.example", "Sec-Fetch-Site": "cross-site"}, 403),
        ({"Origin": "null"}, 403),
        ({}, 403),
    ],
)
def test_an_old_token_counts_only_from_our_own_page(browser, settings, headers, status):
    settings.CSRF_TRUSTED_ORIGINS = ["https://tunnel.example"]
    home = open_tab(browser, "/")
    sign_up(browser)
    answer = home("/rooms/", headers, game="joey")
    assert answer.status_code == status
    assert "needs cookies" not in answer.text


def test_a_form_with_no_token_is_refused(browser):
    browser.get("/")
    assert browser.post("/rooms/", {"game": "joey"}, headers=HERE).status_code == 403


def test_signing_up_still_replaces_the_session_and_the_token(browser):
    open_tab(browser, "/")("/rooms/", game="joey")
    before = {name: browser.cookies[name].value for name in ("meldhall_session", "meldhall_csrf")}
    sign_up(browser)
    assert all(browser.cookies[name].value != value for name, value in before.items())


def test_a_session_that_is_replaced_during_play_now_keeps_its_new_cookie(client, monkeypatch):
    client.post("/rooms/", {"game": "joey"})
    form = client.get("/").context["games"][0]
    play_now = rivals.play_now

    def as_another_tab_signs_in(*args, **kwargs):
        Session.objects.all().delete()
        return play_now(*args, **kwargs)

    monkeypatch.setattr(rivals, "play_now", as_another_tab_signs_in)
    fields = {field.name: "" if field.value() is None else field.value() for field in form}
    answer = client.post(reverse("play_now", args=["tile-rummy"]), fields)
    assert (answer.status_code, "meldhall_session" in answer.cookies) == (302, False)
