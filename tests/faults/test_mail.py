"""A mail server that hangs, and a sender that is killed between the commit and the send."""

from contextlib import ExitStack

import pytest

from tests.support.mail_server import mail_server  # noqa: F401
from tests.support.processes import wait_until
from tests.support.servers import Server

pytestmark = [pytest.mark.slow, pytest.mark.longest]

PLAY = """
from django.utils import timezone
from accounts.notifications.outbox_models import Delivery
from games.models import Match
from tests.support.mail_server import want_mail
from tests.support.matches import Party
from tests.support.processes import wait_until

def deal():
    party = Party(members=True).start(turn_seconds=86400)
    for who in (0, 1):
        party.disconnect(who)
    return party

for _ in range(2):
    party = deal()
    want_mail(*party.users)
hanging = Delivery.objects.filter(lease__isnull=False)
wait_until(lambda: hanging.count() == 2, "both mails to be under way")

Match.objects.filter(pk=party.match.pk).update(deadline=timezone.now(), due_at=timezone.now())
wait_until(lambda: party.round.move_count == 1, "the timer")
"""
END_THE_LEASES = """
from django.utils import timezone
from accounts.notifications.outbox_models import Delivery

# The first match's at least. The second's is dropped if its turn ran out before it was worded.
assert Delivery.objects.filter(state="waiting").update(due_at=timezone.now())
"""


@pytest.mark.parametrize("way", ["embedded", "on Celery"])
def test_a_hang_delays_no_timer_and_a_kill_loses_no_notice(way, request, tmp_path):
    smtp = request.getfixturevalue("mail_server")
    smtp.hangs = True
    env = {"EMAIL_URL": smtp.url, "MELDHALL_WORKER_PROCESSES": "1", "SECRET_KEY": "k" * 50}
    if way == "on Celery":
        env |= request.getfixturevalue("full_stack_env")
    with ExitStack() as running:
        roles = [()] if way == "embedded" else [("web",), ("beat",), ("worker",)]
        *_, sender = [running.enter_context(Server(tmp_path, *role, env=env)) for role in roles]
        sender.shell(PLAY)
        sender.crash()
        sender.shell(END_THE_LEASES)
        smtp.hangs = False
        assert smtp.inbox == []

        sender.start()
        # The turn that ran out meanwhile is not told of, and the one that followed it is.
        wait_until(lambda: len(smtp.inbox) >= 2, "the mails")
    assert smtp.subjects() == ["Your turn in Tile Rummy"] * 2
    assert len({letter["To"] for letter in smtp.inbox}) == 2
