"""Clearing away what nobody needs any more. No match, seat, round or move is ever removed."""

from datetime import datetime, timedelta
from typing import Any, Final

from django.contrib.sessions.models import Session
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.utils import timezone

from accounts.models import DeviceLink, User
from accounts.notifications.outbox_models import Delivery, Notice
from games.models import DAY_SECONDS, FinishedLesson, Match, PuzzleResult, Seat
from games.replays import backlog
from lobby.actions.resending import RECEIPT_LIFE
from lobby.events import lapsing
from lobby.models import (
    Challenge,
    Claim,
    Entrant,
    Event,
    Message,
    Player,
    Receipt,
    Report,
    Room,
    Sanction,
    Stage,
)

PERIOD_SECONDS: Final = 600
EMPTY_ROOM_LIFE: Final = timedelta(days=7)
CHAT_LIFE: Final = timedelta(days=30)
NOTICE_LIFE: Final = timedelta(days=30)
CHALLENGE_LIFE: Final = timedelta(days=30)
IDLE_GUEST_LIFE: Final = timedelta(days=30)
IDLE_EVENT_LIFE: Final = timedelta(days=90)
BATCH: Final = 500
BATCHES_A_RUN: Final = 20


def clean_up() -> None:
    now = timezone.now()
    _delete(_empty_rooms(now - EMPTY_ROOM_LIFE))
    _delete(Message.objects.filter(sent_at__lte=now - CHAT_LIFE))
    _delete(Challenge.objects.filter(expires_at__lte=now - CHALLENGE_LIFE))
    _delete(Receipt.objects.filter(made_at__lte=now - RECEIPT_LIFE))
    _delete(_spent_notices(now - NOTICE_LIFE))
    _delete(Session.objects.filter(expire_date__lte=now))
    _delete(DeviceLink.objects.filter(expires_at__lte=now))
    Sanction.objects.filter(address_until__lte=now).exclude(address_hash="").update(address_hash="")
    lapsing.finish_idle(now - IDLE_EVENT_LIFE)
    _delete(_events_never_played(now - EMPTY_ROOM_LIFE))
    _delete(_guests_who_never_played(now - IDLE_GUEST_LIFE))
    backlog.take_in_old_rounds()


def _empty_rooms(since: datetime) -> QuerySet[Room]:
    here = Player.objects.filter(room=OuterRef("pk"), user__isnull=False).filter(
        Q(away_since=None) | Q(away_since__gt=since)
    )
    playing = Match.objects.filter(pk=OuterRef("match"), status=Match.Status.PLAYING)
    reported = Report.objects.filter(room=OuterRef("pk"), status=Report.Status.OPEN)
    return (
        Room.objects.filter(
            ~Exists(here), ~Exists(playing), ~Exists(reported), keeper=None, created_at__lte=since
        )
        .exclude(closed_at__gt=since)
        .exclude(turn_seconds__in=DAY_SECONDS, closed_at=None)
    )


def _events_never_played(since: datetime) -> QuerySet[Event]:
    stages = Stage.objects.filter(event=OuterRef("pk"))
    return Event.objects.filter(~Exists(stages), finished_at__lte=since)


def _spent_notices(since: datetime) -> QuerySet[Notice]:
    waiting = Delivery.objects.filter(notice=OuterRef("pk"), due_at__isnull=False)
    return Notice.objects.filter(~Exists(waiting), due_at=None, created_at__lte=since)


def _guests_who_never_played(since: datetime) -> QuerySet[User]:
    guest = OuterRef("pk")
    ties: list[QuerySet[Any]] = [
        Seat.objects.filter(user=guest),
        FinishedLesson.objects.filter(user=guest),
        PuzzleResult.objects.filter(user=guest),
        Player.objects.filter(user=guest),
        Entrant.objects.filter(user=guest),
        Claim.objects.filter(claimant=guest),
        Message.objects.filter(author=guest),
        Report.objects.filter(accused=guest),
        Sanction.objects.filter(user=guest),
    ]
    return User.objects.filter(
        *(~Exists(tie) for tie in ties), is_guest=True, date_joined__lte=since
    )


def _delete(rows: QuerySet[Any]) -> None:
    """In short transactions, passing over any row that is in use just now."""
    for _ in range(BATCHES_A_RUN):
        with transaction.atomic():
            batch = list(
                rows.select_for_update(skip_locked=True).values_list("pk", flat=True)[:BATCH]
            )
            # Asked again under the lock, in case someone has come back since.
            rows.filter(pk__in=batch).delete()
        if len(batch) < BATCH:
            return
