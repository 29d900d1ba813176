"""The e-mail channel: plain text, to the verified address of a member who asked for it."""

import smtplib
from email.header import Header
from email.utils import make_msgid, parseaddr
from typing import Final

from django.conf import settings
from django.core import signing
from django.core.mail import EmailMessage
from django.template.loader import render_to_string
from django.urls import reverse

from accounts import verification
from accounts.models import User
from accounts.notifications import errors
from accounts.notifications.message import Message
from accounts.notifications.outbox_models import MailChoice

OWN_ADDRESS: Final = "own"
_SALT: Final = "accounts.notifications.unsubscribe"


def targets(user: User) -> list[str]:
    return [OWN_ADDRESS] if _is_wanted(user) and verification.is_verified(user) else []


def awaits_verification(user: User) -> bool:
    return _is_wanted(user) and not verification.is_verified(user)


def send(user: User, target: str, message: Message) -> None:
    if not (choice := MailChoice.objects.filter(user=user).first()):
        raise errors.Gone
    try:
        _letter(user, message, settings.PUBLIC_URL or settings.LAN_URL or choice.origin).send()
    # Only a reply's code is kept, since its text may quote the address.
    except smtplib.SMTPRecipientsRefused as error:
        raise _refusal(next(iter(error.recipients.values()))[0], is_of_this_mail=True) from None
    except smtplib.SMTPResponseException as error:
        is_of_this_mail = isinstance(error, smtplib.SMTPDataError)
        raise _refusal(error.smtp_code, is_of_this_mail=is_of_this_mail) from None
    except OSError as error:
        raise errors.TryLater(why=f"SMTP: {type(error).__name__}") from None


def unsubscribe_token(user: User) -> str:
    return signing.Signer(salt=_SALT, sep=".").sign(str(user.pk))


def owner_of(token: str) -> int | None:
    """A token never expires, as an old mail's link must still work."""
    try:
        return int(signing.Signer(salt=_SALT, sep=".").unsign(token))
    except signing.BadSignature:
        return None


def _is_wanted(user: User) -> bool:
    can_be_sent = bool(settings.SENDS_MAIL and user.email)
    return can_be_sent and MailChoice.objects.filter(user=user).exists()


def _letter(user: User, message: Message, origin: str) -> EmailMessage:
    way_out = origin + reverse("unsubscribe", args=[unsubscribe_token(user)])
    context = {"body": message.body, "url": origin + message.path, "unsubscribe_url": way_out}
    sender_domain = parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")[2]
    return EmailMessage(
        _as_subject(message.title),
        render_to_string("notifications/mail.txt", context),
        to=[user.email],
        headers={
            "List-Unsubscribe": f"<{way_out}>",
            "List-Unsubscribe-Post": "List-Unsubscribe=One-Click",
            "Auto-Submitted": "auto-generated",
            # Django's own would give away this machine's name.
            "Message-ID": make_msgid(domain=sender_domain or "localhost"),
        },
    )


def _as_subject(title: str) -> str:
    """One line. A name that looks like an encoded word is encoded, so it reads as it was typed."""
    line = " ".join(title.split())
    return Header(line, "utf-8").encode().replace("\n", "") if "=?" in line else line


def _refusal(code: int, *, is_of_this_mail: bool) -> Exception:
    """A refused password or sender is the host's to mend, and the mail waits for that."""
    why = f"SMTP {code}"
    return errors.Failed(why) if code >= 500 and is_of_this_mail else errors.TryLater(why=why)
