import re

import pytest
from django.test import Client

from accounts.guests import create_guest
from accounts.models import DeviceLink
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db


@pytest.fixture
def guest():
    return create_guest("Ana")


def link_for(guest, next_path="/r/ACDE3479/"):
    page = signed_in(guest).post("/continue/", {"next": next_path})
    assert "data:image/svg+xml" in page.text
    return re.search(r'value="http://testserver(/continue/[\w-]+/)"', page.text)[1]


def test_a_link_signs_one_other_browser_in_and_a_preview_does_not_spend_it(client, guest):
    link = link_for(guest)
    assert Client().get(link).status_code == 200
    assert client.post(link).url == "/r/ACDE3479/"
    assert client.session["_auth_user_id"] == str(guest.id)
    assert Client().post(link).status_code == 410


def test_a_link_lasts_ten_minutes_or_until_the_next_is_made(client, clock, guest):
    first, second = link_for(guest), link_for(guest)
    assert client.post(first).status_code == 410
    clock.jump(599)
    assert client.get(second).status_code == 200
    clock.jump(1)
    assert client.post(second).status_code == 410


def test_the_database_holds_no_usable_token(guest):
    assert link_for(guest).split("/")[2] not in str(DeviceLink.objects.values().get())


@pytest.mark.parametrize("elsewhere", ["https://x.example/", "//x.example", "home", "/\0", ""])
def test_a_link_leads_only_into_this_site(client, guest, elsewhere):
    assert client.post(link_for(guest, elsewhere)).url == "/"


def test_a_browser_with_another_guest_is_warned_first(guest):
    assert "playing as <bdi>Ben</bdi>" in signed_in(create_guest("Ben")).get(link_for(guest)).text


def test_a_returning_guests_cookie_is_renewed_once_a_day(clock, guest):
    client = signed_in(guest)
    client.get("/")
    assert "meldhall_session" not in client.get("/").cookies
    clock.jump(24 * 3600)
    assert "meldhall_session" in client.get("/").cookies
