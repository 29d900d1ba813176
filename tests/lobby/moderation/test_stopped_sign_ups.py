from django.test import Client

from accounts.models import User
from tests.support.members import post_sign_up, user_of


def test_a_stop_on_an_address_holds_for_signing_up_until_it_ends(desk, clock, settings):
    settings.ALLAUTH_TRUSTED_PROXY_COUNT = 1

    def browser(address):
        return Client(headers={"X-Forwarded-For": address})

    troll = browser("[2001:db8::1]:4711")
    troll.post("/rooms/", {"game": "tile-rummy"})
    desk.do("ban", user_of(troll), length="ever", stop_guests="1")
    people, same_home = User.objects.count(), browser("2001:db8::2")
    for answer in (same_home.get("/account/sign-up/"), post_sign_up(same_home, "Zed")):
        assert (answer.status_code, "No new accounts" in answer.text) == (403, True)
    assert User.objects.count() == people
    assert same_home.get("/account/sign-in/").status_code == 200
    assert post_sign_up(browser("2001:db8:1::2"), "Yan").status_code == 302
    clock.jump(3601)
    assert post_sign_up(same_home, "Zed").status_code == 302
