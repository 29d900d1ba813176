"""The lobby's part of a member's download."""

from typing import Any

from django.db.models import F
from django.dispatch import receiver

from accounts.models import User
from accounts.signals import data_requested
from games.history.meetings import as_known_to
from lobby.models import Announcement, Chair, Challenge, ChallengeBlock, LastSettings, Room
from lobby.models.challenges import TERMS
from lobby.models.events import SETTINGS


@receiver(data_requested)
def rooms_of(user: User, **_: Any) -> dict[str, Any]:
    rooms = Room.objects.order_by("id").values("code", "name", "game", "created_at")
    return {
        "rooms": list(rooms.filter(players__user=user)),
        "rooms_made": list(rooms.filter(maker=user)),
        "regular_tables": list(rooms.filter(keeper=user)),
        "last_settings": list(
            LastSettings.objects.filter(user=user)
            .order_by("family")
            .values("family", "house_rules", "target", "round_limit", "turn_seconds", "chosen_at")
        ),
        "removed_from": list(rooms.filter(removed=user).values_list("code", flat=True)),
        "chat": list(user.chat_messages.values("text", "sent_at")),
        "reports_made": list(user.reports_made.values("accused_name", "reason", "made_at")),
        "sanctions": list(user.sanctions.values("kind", "reason", "given_at", "until")),
        "seats_asked_for": list(user.claims.values("expires_at", room=F("player__room__code"))),
    }


@receiver(data_requested)
def challenges_of(user: User, **_: Any) -> dict[str, Any]:
    """Whoever refuses this member's challenges is left out: that is the other person's secret."""
    challenges = Challenge.objects.involving(user.id).select_related("sender", "recipient")
    blocks = ChallengeBlock.objects.filter(user=user).select_related("sender").order_by("id")
    return {
        "challenges": [
            {
                "sent_by_you": one.sender_id == user.id,
                "opponent": as_known_to(user.id, one.other_than(user.id)).name,
                "state": one.read_state(),
                **{name: getattr(one, name) for name in (*TERMS, "sent_at", "answered_at")},
            }
            for one in challenges.order_by("sent_at")
        ],
        "challenges_refused": [
            {
                "everyone": one.sender is None,
                "name": as_known_to(user.id, one.sender).name if one.sender else None,
                "since": one.made_at,
            }
            for one in blocks
        ],
    }


@receiver(data_requested)
def events_of(user: User, **_: Any) -> dict[str, Any]:
    chairs = Chair.objects.order_by("table__stage__number").values(
        "points", "won", "forfeited", stage=F("table__stage__number"), at_table=F("table__number")
    )
    said = Announcement.objects.filter(author=user)
    return {
        "events": [
            {
                "code": entry.event.code,
                "name": entry.event.name,
                "finished_at": entry.event.finished_at,
                "state": entry.state,
                "place": entry.place,
                "results": list(chairs.filter(entrant=entry)),
                "byes": list(entry.byes.values_list("number", flat=True)),
            }
            for entry in user.entries.select_related("event")
        ],
        "events_organised": list(
            user.organised_events.order_by("id").values("code", *SETTINGS, "created_at")
        ),
        "event_announcements": list(said.values("text", "made_at", code=F("event__code"))),
    }
