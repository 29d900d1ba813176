"""From the outbox to a stand-in push service on loopback, which decrypts and checks each push."""

from datetime import timedelta
from itertools import count

import pytest
from django.utils import timezone, translation
from django.utils.http import http_date

from accounts import guests
from accounts.notifications import addressing, kinds, outbox, push_request, sending
from accounts.notifications.message import Message
from accounts.notifications.outbox_models import Delivery
from accounts.notifications.push_models import PushSubscription
from tests.support.push_service import HANG, PushService

pytestmark = pytest.mark.django_db
ROUTE = "/notifications/push/"
KEYS = count()


def compose(user, values):
    expires_at = timezone.now() + timedelta(hours=2)
    text = values.get("text", "Zoë has moved.")
    return Message("Your turn", text, "/r/abc/", values.get("tag", "a match"), expires_at, badge=2)


@pytest.fixture
def service(tmp_path, settings, monkeypatch):
    monkeypatch.setitem(kinds.COMPOSERS, "test", compose)
    with PushService(tmp_path) as running:
        settings.PUSH_HOSTS = [running.host]
        for name, value in running.env.items():
            monkeypatch.setenv(name, value)
        yield running


@pytest.fixture
def gus(service, client, clock):
    guest = guests.create_guest("Gus")
    client.force_login(guest)
    subscribe(client, service)
    return guest


def subscribe(client, service):
    subscriber = service.subscribe(client.get(ROUTE).json()["key"])
    assert client.post(ROUTE, subscriber.fields).status_code == 204


def tell(user, **values):
    outbox.notify(user.pk, "test", str(next(KEYS)), values)
    send_due()


def send_due():
    addressing.address_due()
    while delivery := sending.take("push"):
        sending.deliver(delivery)


def states():
    return list(Delivery.objects.order_by("pk").values_list("state", flat=True))


def test_a_guest_is_told(service, gus):
    tell(gus)
    [push] = service.pushes
    assert push.payload == {
        "title": "Your turn",
        "body": "Zoë has moved.",
        "path": "/r/abc/",
        "tag": "a match",
        "badge": 2,
        "lang": "en",
    }
    assert (push.headers["ttl"], push.claims["sub"]) == ("7200", "https://testserver")
    assert states() == ["sent"]


def test_each_service_is_its_own_audience(service, gus, client, settings, tmp_path, monkeypatch):
    (folder := tmp_path / "other").mkdir()
    tell(gus)
    with PushService(folder) as other:
        settings.PUSH_HOSTS = [other.host]
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", other.env["REQUESTS_CA_BUNDLE"])
        subscribe(client, other)
        tell(gus)
    assert [push.claims["aud"] for push in other.pushes] == [other.origin]
    # The first is no longer on the list, and so is not posted to again.
    assert (len(service.requests), states()) == (1, ["sent", "failed", "sent"])


def test_a_topic_is_one_matchs_and_a_long_text_fits(service, gus):
    tell(gus)
    tell(gus, text="🦘" * 5000)
    tell(gus, tag="another match")
    first, second, third = [push.headers["topic"] for push in service.pushes]
    assert first == second != third
    assert len(first) <= 32


@pytest.mark.parametrize("failure", [503, HANG])
def test_a_failure_is_tried_again(service, gus, clock, monkeypatch, failure):
    service.answers.append(failure)
    with monkeypatch.context() as patch:
        if failure == HANG:
            patch.setattr(push_request, "TIMEOUT_SECONDS", (10, 0.2))
        tell(gus)
    error = Delivery.objects.get().error
    assert ("ReadTimeout" if failure == HANG else "503") in error
    assert "/push/" not in error
    clock.jump(sending.FIRST_WAIT.total_seconds())
    send_due()
    assert (len(service.pushes), states()) == (1, ["sent"])


@pytest.mark.parametrize("status", [404, 410])
def test_a_subscription_that_is_gone_is_dropped(service, gus, status):
    service.answers.append(status)
    tell(gus)
    tell(gus)
    assert not PushSubscription.objects.exists()
    assert (len(service.requests), states()) == (1, ["dropped"])


@pytest.mark.parametrize(("form", "wait"), [("seconds", 600), ("date", 600), ("nonsense", 60)])
def test_429_holds_back_every_notice_for_that_browser(service, gus, clock, form, wait):
    forms = {"seconds": "600", "date": http_date(clock().timestamp() + 600), "nonsense": "-1e9"}
    service.answers.append((429, {"Retry-After": forms[form]}))
    tell(gus)
    clock.jump(wait - 2)
    tell(gus)
    assert len(service.requests) == 1
    clock.jump(20)
    send_due()
    assert states() == ["sent", "sent"]


@pytest.mark.parametrize("status", [302, 307])
def test_a_redirect_is_not_followed(service, gus, status):
    service.answers.append((status, {"Location": f"{service.origin}/elsewhere"}))
    tell(gus)
    assert (service.requests, states()) == (list(service.subscribers), ["failed"])


def test_a_service_whose_certificate_is_not_trusted_gets_nothing(service, gus, monkeypatch):
    monkeypatch.delenv("REQUESTS_CA_BUNDLE")
    monkeypatch.setattr(service, "handle_error", lambda *_: None)
    tell(gus)
    assert (service.requests, states()) == ([], ["waiting"])
    assert "SSLError" in Delivery.objects.get().error


def test_a_push_is_in_its_readers_language_whoever_causes_it(service, gus, client, monkeypatch):
    def compose_in_words(_user, _values):
        return Message(translation.gettext("Language"), "News.", "/", "tag")

    def told():
        with translation.override("fr"):
            tell(gus)
        payload = service.pushes[-1].payload
        return payload["lang"], payload["title"]

    monkeypatch.setitem(kinds.COMPOSERS, "test", compose_in_words)
    client.get("/", headers={"Accept-Language": "de"})
    assert told() == ("de", "Sprache")
    client.post("/language/", {"language": "nl"}, headers={"Accept-Language": "de"})
    assert told() == ("nl", "Taal")
