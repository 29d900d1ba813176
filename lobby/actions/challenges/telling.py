"""The notices of a challenge, and of a live one's being accepted."""

from datetime import timedelta
from typing import Any, Final

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notifications import kinds, outbox
from accounts.notifications.message import Message
from accounts.wording import isolate
from games.history import meetings, summaries
from lobby import sanctions
from lobby.models import Challenge

TIME_TO_SEE: Final = timedelta(seconds=8)
"""An open page asks for news more often than this, and whoever has seen it is not told."""


def tell_of_challenge(challenge: Challenge) -> None:
    _tell(challenge.recipient_id, "challenge", challenge)


def tell_of_acceptance(challenge: Challenge) -> None:
    _tell(challenge.sender_id, "challenge_accepted", challenge)


def _tell(user_id: int, kind: str, challenge: Challenge) -> None:
    key = str(challenge.id)
    outbox.notify(user_id, kind, key, {"challenge": key}, send_at=timezone.now() + TIME_TO_SEE)


def compose_challenge(user: User, values: dict[str, Any]) -> Message | None:
    unseen = Challenge.objects.open().filter(pk=values["challenge"], recipient=user, seen=False)
    challenge = unseen.first()
    if challenge is None or sanctions.ban_on(user.id):
        return None
    name = meetings.as_known_to(user.id, challenge.sender).name
    if challenge.pace.minds_absence:
        body = _("%(game)s, live. Answer now to play.")
    else:
        body = _("%(game)s, with %(time)s for each turn.")
    return Message(
        title=_("%(name)s challenges you") % {"name": isolate(name)},
        body=body
        % {"game": _(challenge.rules.title), "time": summaries.timer_words(challenge.turn_seconds)},
        path=challenge.get_absolute_url(),
        tag=f"challenge-{challenge.id}",
        expires_at=challenge.expires_at,
    )


def compose_acceptance(user: User, values: dict[str, Any]) -> Message | None:
    awaited = Challenge.objects.awaiting_sender().filter(
        pk=values["challenge"], sender=user, answer_seen=False
    )
    challenge = awaited.first()
    if challenge is None or challenge.room is None or challenge.answered_at is None:
        return None
    name = meetings.as_known_to(user.id, challenge.recipient).name
    return Message(
        title=_("%(name)s accepted your challenge") % {"name": isolate(name)},
        body=_("%(game)s starts when you are both at the table.")
        % {"game": _(challenge.rules.title)},
        path=challenge.room.get_absolute_url(),
        tag=f"challenge-{challenge.id}",
        expires_at=challenge.answered_at + challenge.life,
    )


kinds.register("challenge", compose_challenge)
kinds.register("challenge_accepted", compose_acceptance)
