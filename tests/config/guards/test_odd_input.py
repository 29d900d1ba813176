"""The right answer to each kind of odd request. test_every_route.py looks for more of them."""

import threading

import pytest
from django.conf import settings
from django.db.backends.signals import connection_created
from django.test import Client

from config.asgi import pages
from lobby.models import Room
from tests.support.matches import Party
from tests.support.members import create_member, user_of
from tests.support.moderators import Desk, admin_url, create_moderator
from tests.support.odd_requests import FORM, MULTIPART, Request, multipart
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db


def test_a_nul_in_a_path_names_nothing(client):
    for path in ("/r/%00/", "/players/a%00/"):
        assert client.get(path, follow=True).status_code == 404


def test_a_nul_in_a_field_gets_the_forms_own_error(client):
    assert "A code has 8 letters" in client.get("/join/", {"code": "\0"}).text
    ana = signed_in(create_member("Ana"))
    assert "Null characters are not allowed" in ana.post("/account/", {"name": "A\0"}).text
    assert Desk(create_moderator()).found(Room, q="a\0") == []


def test_an_unreadable_cookie_is_ignored_and_the_others_are_kept():
    ana = create_member("Ana")
    session = f"{settings.SESSION_COOKIE_NAME}={signed_in(ana).session.session_key}"
    assert user_of(Client(headers={"cookie": f'other="\\000\\377"; =; \xff; {session}'})) == ana
    spoilt = f'{settings.SESSION_COOKIE_NAME}="abcdefgh\\000"'
    assert user_of(Client(headers={"cookie": spoilt})) is None


@pytest.mark.parametrize(
    ("content_type", "body"),
    [
        (f"{MULTIPART}; charset=utf-7", multipart({"login": "+2AA-"})),  # A lone surrogate.
        (f"{FORM}; charset=latin-1", b"login=Ana"),
        (MULTIPART, multipart({}, b"Content-Disposition: form-data; name*0=a; name*=b\r\n\r\nc")),
        ("multipart/form-data", b"login=Ana"),
    ],
)
def test_an_unreadable_form_gets_the_400_page(client, content_type, body):
    response = client.generic("POST", "/account/sign-in/", body, content_type)
    assert (response.status_code, "made no sense to us" in response.text) == (400, True)


@pytest.mark.django_db(transaction=True)
def test_a_content_type_that_django_cannot_parse_is_a_400():
    request = Request("/", headers={"content-type": "a/b; c*=no''d"})
    assert request.send_to(pages) == (400, b"That request made no sense to us")


@pytest.mark.django_db(transaction=True)
def test_an_error_page_leaves_no_connection_in_another_thread():
    session = signed_in(create_member("Ana")).session.session_key
    threads = set()

    def note_thread(**_):
        threads.add(threading.current_thread())

    connection_created.connect(note_thread)
    request = Request("/nowhere/", cookies={settings.SESSION_COOKIE_NAME: session})
    status, page = request.send_to(pages)
    connection_created.disconnect(note_thread)
    assert (status, b"<bdi>Ana</bdi>" in page) == (404, True)
    assert threads <= {threading.current_thread()}


@pytest.mark.parametrize("page", ["sign-in", "sign-up", "sign-out"])
@pytest.mark.parametrize(
    ("asked", "reached"),
    [
        ("/history/?game=rumbaroo", "/history/?game=rumbaroo"),
        ("http://testserver/history/", "http://testserver/history/"),
        *[(odd, "/") for odd in ["lobby", "account", "http://[", "//x.example", "/" + "é" * 3000]],
    ],
    ids=lambda text: text[:20],
)
def test_next_is_followed_only_if_it_is_an_address_here(page, asked, reached):
    ana = signed_in(create_member("Ana"))
    send = ana.post if page == "sign-out" else ana.get
    assert send(f"/account/{page}/", {"next": asked}).url == reached


@pytest.mark.parametrize("key", ["x", "", "1\0", "9" * 30])
def test_the_admin_acts_on_no_row_for_a_key_that_cannot_be_one(key):
    desk = Desk(create_moderator())
    chosen = {"action": "close", "index": 0, "_selected_action": key}
    assert desk.client.post(admin_url(Room, "changelist"), chosen).status_code == 400
    assert desk.client.get(admin_url(Room, "do", "close"), {"row": key}).status_code == 404


def test_the_admin_confirms_the_action_whose_button_was_pressed():
    chosen = {"action": ["", "close"], "index": 1, "_selected_action": Party(1).room_id}
    response = Desk(create_moderator()).client.post(admin_url(Room, "changelist"), chosen)
    assert response.url.startswith(admin_url(Room, "do", "close"))
