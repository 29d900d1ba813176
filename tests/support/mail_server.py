"""A real SMTP server on loopback, which can refuse or hang, and members who want its mail."""

import asyncio
import email.policy
import re

import pytest
from aiosmtpd.controller import Controller
from allauth.account.models import EmailAddress

from accounts.notifications import addressing, sending
from accounts.notifications.channels import CHANNELS
from accounts.notifications.outbox_models import MailChoice
from tests.support.processes import free_port


class MailServer:
    def __init__(self):
        self.port = free_port()
        self.url = f"smtp://127.0.0.1:{self.port}"
        self.inbox = []
        self.refusals = []
        """The replies to the next mails, in place of accepting them."""
        self.hangs = False
        self.hanging = 0
        self._controller = None

    def start(self):
        address = {"hostname": "127.0.0.1", "port": self.port}
        self._controller = Controller(self, **address, server_hostname="localhost")
        self._controller.start()

    def stop(self):
        if self._controller:
            self._controller.stop()
        self._controller = None

    async def handle_DATA(self, _server, _session, envelope):  # noqa: N802
        self.hanging += self.hangs
        while self.hangs:  # noqa: ASYNC110  # Another thread ends it. So does the sender's death.
            await asyncio.sleep(0.02)
        if self.refusals:
            return self.refusals.pop(0)
        self.inbox.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return "250 OK"

    def subjects(self, to=None):
        return [one["Subject"].strip() for one in self.inbox if to is None or one["To"] == to.email]

    def links(self):
        """Those of the newest mail."""
        return re.findall(r"https?://\S+", self.inbox[-1].get_content())


@pytest.fixture
def mail_server(settings):
    server = MailServer()
    server.start()
    settings.SENDS_MAIL = True
    settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
    settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", server.port
    yield server
    server.stop()


def want_mail(*members):
    for member in members:
        member.email = f"member{member.pk}@example.com"
        member.save(update_fields=["email"])
        EmailAddress.objects.create(user=member, email=member.email, verified=True)
        MailChoice.objects.create(user=member, language="en", origin="http://localhost:8000")


def send_due():
    """What the sweep and its threads do, in this thread."""
    addressing.address_due()
    for channel in CHANNELS:
        while delivery := sending.take(channel):
            sending.deliver(delivery)
