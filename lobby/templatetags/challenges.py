"""The home page's card of challenges, and the ways to one from the pages of records."""

from datetime import timedelta
from typing import Any, Final

from django import template
from django.db.models import Q
from django.utils import timezone

from accounts.labels import Roster
from accounts.models import User
from games.history import meetings
from games.models import Match, Seat
from lobby.actions.challenges import answering
from lobby.models import Challenge

register = template.Library()

DECLINE_SHOWN: Final = timedelta(days=7)
OPPONENTS_LISTED: Final = 10


@register.inclusion_tag("challenges/card.html", takes_context=True)
def challenges_card(context: Any) -> dict[str, Any]:
    """Whatever it shows counts as seen, but for a decline, which stays until it is dismissed."""
    user_id = context["request"].user.pk
    if not user_id or not Seat.objects.filter(user=user_id).exists():
        return {}
    theirs = Challenge.objects.involving(user_id)
    sent = Challenge.objects.filter(sender=user_id)
    declined = sent.filter(
        answer=Challenge.Answer.DECLINED,
        answer_seen=False,
        answered_at__gt=timezone.now() - DECLINE_SHOWN,
    )
    shown = theirs.filter(
        Q(pk__in=theirs.open()) | Q(pk__in=sent.awaiting_sender()) | Q(pk__in=declined)
    )
    rows = []
    for challenge in shown.select_related("sender", "recipient").order_by("expires_at"):
        if challenge.answer != Challenge.Answer.DECLINED:
            answering.note_seen(challenge, user_id)
        other = meetings.as_known_to(user_id, challenge.other_than(user_id))
        rows.append((challenge, other, challenge.sender_id == user_id))
    rows.sort(key=lambda row: row[2] and row[0].answer != Challenge.Answer.ACCEPTED)
    return {
        "has_played": True,
        "rows": rows,
        "roster": Roster(other for _, other, _ in rows),
        "state": " ".join(f"{challenge.id}:{challenge.answer}" for challenge, _, _ in rows),
    }


@register.simple_tag(takes_context=True)
def last_seat_of(context: template.Context, player: User) -> Seat | None:
    """In their latest match with the visitor."""
    user_id = context["request"].user.pk
    return meetings.last_seat_of(player.id, user_id) if user_id else None


@register.simple_tag(takes_context=True)
def latest_opponents(context: template.Context, only: object = None) -> list[Seat]:
    """`only` is the history's filter, which may name one of them."""
    user_id = context["request"].user.pk
    if not user_id:
        return []
    if isinstance(only, int):
        return list(meetings.seats_met(user_id).filter(user=only)[:1])
    return meetings.latest_opponents(user_id, OPPONENTS_LISTED)


@register.simple_tag(takes_context=True)
def opponents_in(context: template.Context, match: Match) -> list[Seat]:
    return meetings.opponents_in(match.id, context["request"].user.pk)
