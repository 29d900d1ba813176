"""A browser's subscription belongs to whoever is signed in on it. Nothing is sent here."""

import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from allauth.account.forms import default_token_generator
from allauth.account.utils import user_pk_to_url_str
from django.db import connection
from django.test import Client

from accounts import guests
from accounts.adapter import reset_path
from accounts.models import User
from accounts.notifications import push, push_keys, push_subscriptions
from accounts.notifications.push_models import PushKey, PushSubscription
from tests.support.members import PASSWORD, create_member, post_sign_in, post_sign_up
from tests.support.push_service import Subscriber, encoded

pytestmark = pytest.mark.django_db
ROUTE = "/notifications/push/"
NEW_PASSWORD = "nine blue elevens"


@pytest.fixture(autouse=True)
def allowed(settings):
    settings.PUSH_HOSTS = ["push.invalid"]


@pytest.fixture
def ana():
    return create_member("Ana", password=PASSWORD)


def browser(user, name):
    client = Client()
    client.force_login(user)
    client.fields = Subscriber(f"https://push.invalid/{name}").fields
    assert client.post(ROUTE, client.fields).status_code == 204
    return client


def owners():
    rows = PushSubscription.objects.select_related("user")
    return {row.endpoint.rpartition("/")[2]: row.user.name for row in rows}


def held(client):
    return [one["is_fresh"] for one in client.get(ROUTE).json()["held"]]


def test_a_guest_subscribes_twice_and_stops():
    phone = browser(guests.create_guest("Gus"), "phone")
    assert phone.post(ROUTE, phone.fields).status_code == 204
    assert (owners(), held(phone)) == ({"phone": "Gus"}, [True])
    assert phone.post(f"{ROUTE}off/", {"endpoint": "\0"}).status_code == 204
    assert phone.post(f"{ROUTE}off/", phone.fields).status_code == 204
    assert owners() == {}


def test_nobody_is_made_a_guest(client):
    assert client.get("/notifications/").status_code == 200
    assert client.get("/notifications/offer/").status_code == 200
    assert client.get(ROUTE).json() == {"key": None}
    reply = client.post(ROUTE, Subscriber("https://push.invalid/a").fields)
    assert (reply.status_code, reply.json()["code"]) == (403, "signed_out")
    assert not User.objects.exists()


def test_bad_subscriptions_are_refused(ana):
    phone = browser(ana, "phone")
    for field, value, code in [
        ("endpoint", "https://other.invalid/a", "unknown_push_service"),
        ("endpoint", "http://push.invalid/a", "unknown_push_service"),
        ("p256dh", "", "bad_subscription"),
        ("p256dh", encoded(b"\4" + b"\1" * 64), "bad_subscription"),
        ("auth", "é" * 22, "bad_subscription"),
    ]:
        reply = phone.post(ROUTE, {**phone.fields, field: value})
        assert (reply.status_code, reply.json()["code"]) == (400, code)
    assert PushSubscription.objects.values("endpoint", "p256dh", "auth").get() == phone.fields


def test_only_its_own_browser_can_take_it_over(ana):
    phone, ben = browser(ana, "phone"), browser(create_member("Ben"), "laptop")
    forged = Subscriber(phone.fields["endpoint"]).fields
    assert ben.post(ROUTE, forged).status_code == 400
    ben.post(f"{ROUTE}off/", forged)
    ben.post(ROUTE, {**ben.fields, "replaces": forged["endpoint"]})
    assert owners() == {"phone": "Ana", "laptop": "Ben"}
    ben.post(ROUTE, {**phone.fields, "replaces": ben.fields["endpoint"]})
    assert owners() == {"phone": "Ben"}


def test_the_least_lately_renewed_makes_way(ana):
    first = browser(ana, "0")
    for number in range(1, push_subscriptions.MOST_A_USER + 1):
        first.post(ROUTE, first.fields)
        browser(ana, str(number))
    assert set(owners()) == {"0", *map(str, range(2, push_subscriptions.MOST_A_USER + 1))}


def test_it_is_renewed_daily_and_ends_with_its_session(ana, clock):
    phone = browser(ana, "phone")
    clock.jump(timedelta(days=2).total_seconds())
    assert held(phone) == [False]
    phone.post(ROUTE, phone.fields)
    assert held(phone) == [True]
    clock.jump(timedelta(days=401).total_seconds())
    assert push.targets(ana) == []


def test_signing_out_drops_only_that_browser(ana):
    phone, _ = browser(ana, "phone"), browser(ana, "laptop")
    phone.post("/account/sign-out/")
    assert owners() == {"laptop": "Ana"}


@pytest.mark.parametrize("how", ["sign up", "sign in", "device link"])
def test_a_guests_browser_follows_them_and_their_others_are_signed_out(how):
    gus = guests.create_guest("Gus")
    phone, _ = browser(gus, "phone"), browser(gus, "laptop")
    if how == "sign up":
        post_sign_up(phone, "Ana")
    elif how == "sign in":
        create_member("Ana", password=PASSWORD)
        post_sign_in(phone, "Ana")
    else:
        phone.post(f"/continue/{guests.issue_link(guests.create_guest('Ana'), '/')}/")
    assert owners() == {"phone": "Ana", **({"laptop": "Gus"} if how == "device link" else {})}
    assert held(phone) == [True]


def test_a_new_password_leaves_only_the_browser_that_chose_it(ana):
    phone, _ = browser(ana, "phone"), browser(ana, "stolen")
    fields = {"oldpassword": PASSWORD, "password1": NEW_PASSWORD, "password2": NEW_PASSWORD}
    assert phone.post("/account/password/", fields).status_code == 302
    assert (owners(), held(phone)) == ({"phone": "Ana"}, [True])


def test_a_reset_drops_every_browser(ana, client):
    browser(ana, "stolen")
    key = f"{user_pk_to_url_str(ana)}-{default_token_generator.make_token(ana)}"
    form = client.get(reset_path(key)).url
    client.post(form, {"password1": NEW_PASSWORD, "password2": NEW_PASSWORD})
    assert owners() == {}


def test_it_is_downloaded_without_its_keys_and_deleted_with_the_account(ana):
    phone, _ = browser(ana, "phone"), browser(ana, "laptop")
    data = phone.get("/account/data/")
    assert data.json()["push_subscriptions"][0]["endpoint"] == phone.fields["endpoint"]
    assert phone.fields["auth"] not in data.text
    phone.post("/account/delete/", {"password": PASSWORD})
    assert owners() == {}


@pytest.mark.django_db(transaction=True)
def test_two_that_race_to_make_the_key_get_the_same(monkeypatch):
    both_missed, get = threading.Barrier(2, timeout=30), type(PushKey.objects.all()).get

    def get_together(rows, *args, **fields):
        try:
            return get(rows, *args, **fields)
        except PushKey.DoesNotExist:
            both_missed.wait()
            raise

    def ask(_):
        try:
            return push_keys.public_key()
        finally:
            connection.close()

    monkeypatch.setattr(type(PushKey.objects.all()), "get", get_together)
    with ThreadPoolExecutor(2) as pool:
        assert set(pool.map(ask, range(2))) == {push_keys.public_key()}
