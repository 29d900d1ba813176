"""Who may challenge whom, how often, and on what terms."""

from datetime import datetime, timedelta
from typing import Final
from uuid import UUID

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from games.engine.refusal import Refusal, gettext_noop
from games.history import meetings
from games.history.time_stamps import stamp
from lobby import sanctions
from lobby.actions import choosing
from lobby.actions.challenges import telling
from lobby.actions.challenges.locking import hold_pair
from lobby.actions.match_limit import require_room_for_another
from lobby.models import Challenge, ChallengeBlock, Room
from lobby.models.challenges import TERMS, Challenges

HOUR: Final = timedelta(hours=1)
DAY: Final = timedelta(days=1)
WAIT_AFTER_DECLINE: Final = DAY
MOST_AN_HOUR: Final = 20
MOST_UNACCEPTED_A_DAY: Final = 5
"""To one person. Or sending and withdrawing would ring their phone without end."""


@transaction.atomic
def send(sender_id: int, recipient_id: int, terms: Room, form_key: UUID | None = None) -> Challenge:
    """`terms` is an unsaved room. An open challenge of the pair's, either way, is returned."""
    sender, recipient = hold_pair(sender_id, recipient_id)
    between = Challenge.objects.between(sender_id, recipient_id)
    if form_key and (resent := between.filter(sender=sender, form_key=form_key).first()):
        return resent
    if sender != recipient and (existing := between.open().first()):
        return existing
    if refusal := why_not(sender, recipient):
        raise refusal
    choosing.require_possible(terms)
    require_room_for_another(terms, [sender])
    challenge = Challenge(
        sender=sender,
        recipient=recipient,
        form_key=form_key,
        sent_at=timezone.now(),
        **{name: getattr(terms, name) for name in TERMS},
    )
    challenge.expires_at = challenge.sent_at + challenge.life
    challenge.save()
    telling.tell_of_challenge(challenge)
    return challenge


def why_not(sender: User, recipient: User) -> Refusal | None:
    if sanction := sanctions.ban_on(sender.id) or sanctions.mute_on(sender.id):
        return sanction
    if is_shut_out(sender):
        return Refusal("members_only", gettext_noop("Sign in to play on this site."))
    if meetings.last_seat_of(recipient.id, sender.id) is None:
        return Refusal("not_met", gettext_noop("You can challenge only someone you have played."))
    blocks = ChallengeBlock.objects.filter(Q(sender=sender) | Q(sender=None), user=recipient)
    if blocks.exists() or sanctions.ban_on(recipient.id) or is_shut_out(recipient):
        # One answer for all of these, so that the sender cannot tell which it is.
        return Refusal("not_taking", gettext_noop("This player is not taking challenges."))
    return _why_too_soon(sender, recipient)


def is_shut_out(user: User) -> bool:
    return user.is_guest and not settings.GUEST_PLAY


def _why_too_soon(sender: User, recipient: User) -> Refusal | None:
    now, sent = timezone.now(), Challenge.objects.filter(sender=sender)
    # Whoever declined ends the wait by sending a challenge of their own.
    last = Challenge.objects.between(sender.id, recipient.id).order_by("sent_at").last()
    if last and last.sender_id == sender.id and last.answer == Challenge.Answer.DECLINED:
        until = (last.answered_at or now) + WAIT_AFTER_DECLINE
        if until > now:
            words = gettext_noop("They declined your last challenge. Ask again after %(until)s.")
            return Refusal("declined_lately", words, until=stamp(until))
    unaccepted = sent.filter(recipient=recipient).exclude(answer=Challenge.Answer.ACCEPTED)
    waits = [
        _full_until(sent, MOST_AN_HOUR, HOUR),
        _full_until(unaccepted, MOST_UNACCEPTED_A_DAY, DAY),
    ]
    if free_at := max(filter(None, waits), default=None):
        words = gettext_noop("That is a lot of challenges. Try again after %(until)s.")
        return Refusal("too_many_challenges", words, until=stamp(free_at))
    return None


def _full_until(sent: Challenges, most: int, window: timedelta) -> datetime | None:
    recent = sent.filter(sent_at__gt=timezone.now() - window).order_by("-sent_at")
    times = list(recent.values_list("sent_at", flat=True)[:most])
    return times[-1] + window if len(times) == most else None
