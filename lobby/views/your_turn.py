"""A visitor's matches by the day, as the home page lists them, and the way to the next."""

from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Final
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q, Subquery
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import redirect
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, ngettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.labels import Roster
from games.history.awaited import awaiting, count_awaiting
from games.models import DAY_SECONDS, Match, Seat
from lobby.models import Player
from lobby.models.returning import Dismissal

RESULTS_WAIT: Final = timedelta(days=30)
HOURS_AS_DAYS: Final = 48


@dataclass(frozen=True)
class Entry:
    seat: Seat
    url: str
    now: datetime

    @property
    def match(self) -> Match:
        return self.seat.match

    @property
    def roster(self) -> Roster:
        return Roster(self.match.seats.all())

    @property
    def others(self) -> list[Seat]:
        return [seat for seat in self.match.seats.all() if seat != self.seat]

    @property
    def best_other(self) -> int:
        return max(seat.total for seat in self.others)

    @property
    def is_urgent(self) -> bool:
        deadline, warning = self.match.deadline, self.match.pace.warning
        return bool(self.seat.awaited and deadline and warning and deadline - self.now <= warning)

    @property
    def status(self) -> str:
        if not self.match.is_playing:
            return self.seat.get_result_display() or gettext("No result")
        if self.match.deadline is None:
            return gettext("Paused")
        return time_left(self.match.deadline - self.now)


@dataclass
class YourMatches:
    awaited: list[Entry] = field(default_factory=list)
    finished: list[Entry] = field(default_factory=list)
    """Whose result has not been seen."""
    elsewhere: list[Entry] = field(default_factory=list)

    @property
    def ids(self) -> list[UUID]:
        return [one.match.id for one in (*self.awaited, *self.finished, *self.elsewhere)]


def time_left(left: timedelta) -> str:
    """Hours go to the nearest, as on the table's clock."""
    minutes, hours = max(left // timedelta(minutes=1), 1), round(left / timedelta(hours=1))
    if hours >= HOURS_AS_DAYS:
        days = hours // 24
        return ngettext("%(count)d day left", "%(count)d days left", days) % {"count": days}
    if minutes >= 60:
        return ngettext("%(count)d hour left", "%(count)d hours left", hours) % {"count": hours}
    return ngettext("%(count)d minute left", "%(count)d minutes left", minutes) % {"count": minutes}


def matches_of(user_id: int) -> YourMatches:
    """In three queries. A seat that was left is under "Waiting for you", to resume or dismiss."""
    now = timezone.now()
    is_going = Q(match__status=Match.Status.PLAYING, left=False, resigned=False)
    is_news = Q(match__ended_at__gt=now - RESULTS_WAIT, saw_end=False)
    seats = (
        Seat.objects.filter(is_going | is_news, user=user_id, rival="")
        .filter(Q(finished_at=None) | Q(finished_at__gt=now - RESULTS_WAIT))
        .filter(match__turn_seconds__in=DAY_SECONDS)
        .exclude(Exists(Dismissal.objects.filter(seat=OuterRef("pk"), seat__left=True)))
        .annotate(code=_room_code(user_id))
        .select_related("match")
        .prefetch_related("match__seats__user")
        .order_by(F("match__deadline").asc(nulls_last=True), "-match__ended_at", "pk")
    )
    yours = YourMatches()
    for seat in seats:
        # The room of a finished match may have gone on to another.
        url = (
            reverse("room", args=[seat.code])
            if seat.code
            else reverse("match", args=[seat.match_id])
        )
        rest = yours.elsewhere if seat.match.is_playing else yours.finished
        (yours.awaited if seat.awaited else rest).append(Entry(seat, url, now))
    return yours


@never_cache
@require_safe
def your_turn(request: HttpRequest) -> HttpResponse:
    yours = matches_of(request.user.pk or 0)
    markup = render_to_string("lobby/your_turn.html", {"yours": yours})
    return JsonResponse({"count": len(yours.awaited), "html": markup.strip()})


@never_cache
@require_safe
def count(request: HttpRequest) -> HttpResponse:
    return JsonResponse({"count": count_awaiting(request.user.pk or 0)})


@never_cache
@require_safe
def next_match(request: HttpRequest) -> HttpResponse:
    user_id = request.user.pk or 0
    rooms = awaiting(user_id).annotate(code=_room_code(user_id)).exclude(code=None)
    code = rooms.values_list("code", flat=True).first()
    return redirect("room", code) if code else redirect("home")


def _room_code(user_id: int) -> Subquery:
    places = Player.objects.filter(user=user_id, room__match=OuterRef("match"))
    return Subquery(places.values("room__code")[:1])
