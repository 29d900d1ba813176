"""The outbox, against a real mail server."""

import threading
from datetime import timedelta

import pytest
from django.db import connection, transaction

from accounts import members
from accounts.guests import create_guest
from accounts.notifications import addressing, errors, kinds, mail, outbox, senders, sending
from accounts.notifications.channels import CHANNELS
from accounts.notifications.message import Message
from accounts.notifications.outbox_models import Delivery, MailChoice, Notice
from accounts.personal_data import personal_data
from lobby.upkeep.cleanup import clean_up
from tests.support.mail_server import mail_server, send_due, want_mail  # noqa: F401
from tests.support.members import create_member
from tests.support.moderators import Desk, create_moderator
from tests.support.processes import wait_until

pytestmark = pytest.mark.django_db


@pytest.fixture
def smtp(mail_server, monkeypatch):  # noqa: F811
    def compose(_user, values):
        return Message(values.get("title", "News"), "It is <so> & so.", "/r/X/", "tag")

    monkeypatch.setitem(kinds.COMPOSERS, "news", compose)
    return mail_server


@pytest.fixture
def ana(smtp, clock):
    member = create_member("Ana")
    want_mail(member)
    return member


def tell(user, key="1", **values):
    outbox.notify(user.pk, "news", key, values)


def test_a_notice_is_told_once_and_only_if_its_cause_commits(ana, smtp):
    with transaction.atomic():
        tell(ana, "undone")
        transaction.set_rollback(True)
    for _ in range(2):
        tell(ana)
        send_due()
    (letter,) = smtp.inbox
    assert letter["To"] == ana.email
    assert letter.get_content().startswith("It is <so> & so.")


def test_whoever_opted_in_to_nothing_gets_no_delivery(smtp):
    tell(create_member("Ben", email="ben@example.com"))
    send_due()
    assert (Notice.objects.get().due_at, Delivery.objects.count()) == (None, 0)


def test_a_failure_is_tried_again_after_ever_longer_waits(ana, smtp, clock):
    smtp.refusals = [f"451 Not now, {ana.email}"] * 2
    tell(ana)
    smtp.stop()
    waits = []
    for _ in range(3):
        send_due()
        if not waits:
            smtp.start()
        waits.append((Delivery.objects.get().due_at - clock()).total_seconds())
        clock.jump(waits[-1])
    assert (waits, Delivery.objects.get().error, smtp.inbox) == ([15, 30, 60], "SMTP 451", [])
    send_due()
    assert smtp.subjects() == ["News"]


def test_a_wait_that_is_asked_for_is_kept_and_trying_ends(ana, clock, monkeypatch):
    def refuse(*_):
        raise errors.TryLater(timedelta(hours=2), "Busy")

    monkeypatch.setattr(mail, "send", refuse)
    tell(ana)
    send_due()
    assert Delivery.objects.get().due_at == clock() + timedelta(hours=2)
    Delivery.objects.update(failures=sending.MOST_FAILURES - 1, due_at=clock())
    send_due()
    assert Delivery.objects.get().state == "failed"


def test_only_the_holder_of_the_lease_counts(ana, smtp, clock):
    tell(ana)
    addressing.address_due()
    killed = sending.take("mail")
    assert sending.take("mail") is None
    clock.jump(sending.LEASE.total_seconds())
    send_due()
    assert smtp.subjects() == ["News"]
    smtp.stop()
    sending.deliver(killed)
    assert Delivery.objects.get().state == "sent"


@pytest.mark.django_db(transaction=True)
def test_a_hang_keeps_its_lease_and_holds_up_no_other_channel(ana, smtp, clock, monkeypatch):
    pushed = []
    monkeypatch.setattr(CHANNELS["push"], "targets", lambda _user: ["1"])
    monkeypatch.setattr(
        CHANNELS["push"], "send", lambda *_: pushed.append(connection.in_atomic_block)
    )
    monkeypatch.setattr(sending, "RENEWAL_SECONDS", 0.05)
    smtp.hangs, many = True, senders.THREADS_A_CHANNEL + 1
    for key in range(many):
        tell(ana, str(key))
    addressing.address_due()
    try:
        for channel in ["mail"] * many + ["push"]:
            senders.wake(channel)
        wait_until(lambda: (len(pushed), smtp.hanging) == (many, many - 1), "the pushes")
        clock.jump(sending.LEASE.total_seconds())
        wait_until(lambda: sending.due().filter(channel="mail").count() == 1, "the renewals")
    finally:
        smtp.hangs = False
        for thread in threading.enumerate():
            if thread.name.startswith("send-"):
                thread.join()
    assert (len(smtp.inbox), any(pushed)) == (many, False)


@pytest.mark.parametrize("title", ["Zoë 李 " * 20 + "!", "=?utf-8?q?Mod?= <b>", "A\r\nBcc: x@y.z"])
def test_a_subject_stays_text(ana, smtp, title):
    tell(ana, title=title)
    send_due()
    assert smtp.subjects() == [" ".join(title.split())]
    assert smtp.inbox[0]["Bcc"] is None


def test_the_admin_shows_a_failure_and_retries_it(ana, smtp):
    smtp.refusals = [f"554 No {ana.email}"]
    tell(ana)
    send_due()
    failed, desk = Delivery.objects.get(), Desk(create_moderator())
    assert "1 notification could not be sent" in desk.client.get("/admin/").text
    for page in (desk.list(Delivery, trouble="unsent"), desk.page(failed)):
        assert "SMTP 554" in page.text
        assert ana.email not in page.text
    for _ in range(2):
        desk.do("retry", failed)
        send_due()
    assert smtp.subjects() == ["News"]


def test_old_notices_are_cleared_unless_they_still_wait(ana, clock):
    tell(ana, "sent")
    send_due()
    outbox.notify(ana.pk, "news", "later", {}, send_at=clock() + timedelta(days=99))
    clock.jump(31 * 86400)
    clean_up()
    assert ([one.key for one in Notice.objects.all()], Delivery.objects.count()) == (["later"], 0)


def test_merging_downloading_and_deleting(ana, smtp):
    guest = create_guest("Ana")
    for user, key in [(ana, "both"), (guest, "both"), (guest, "the guest's")]:
        tell(user, key)
    members.merge(guest, ana)
    send_due()
    data = personal_data(ana)
    assert [one["deliveries"][0]["state"] for one in data["notices"]] == ["sent", "sent"]
    assert data["notifications_by_email"]["address_is_verified"]
    members.delete(ana)
    assert not any(model.objects.exists() for model in (Notice, Delivery, MailChoice))
