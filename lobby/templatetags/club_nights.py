"""The home page's card of club nights, and a figure of their standings."""

from datetime import timedelta
from typing import Any, Final

from django import template
from django.db.models import F, Q
from django.utils import timezone
from django.utils.formats import get_format

from games.templatetags.scores import MINUS
from lobby.models import Entrant, Event

register = template.Library()

FINISHED_SHOWN: Final = timedelta(days=8)
"""Long enough for a weekly club to find last week's, and run it again."""


@register.inclusion_tag("events/home_card.html", takes_context=True)
def club_nights_card(context: Any) -> dict[str, Any]:
    user = context["request"].user
    if not user.is_authenticated:
        return {}
    entered = user.entries.exclude(state=Entrant.State.WITHDRAWN).values("event")
    theirs = Q(pk__in=entered) | Q(pk__in=user.organised_events.values("pk"))
    current = Q(finished_at=None) | Q(finished_at__gt=timezone.now() - FINISHED_SHOWN)
    events = Event.objects.filter(theirs, current, closed_at=None)
    return {"events": events.order_by(F("finished_at").desc(nulls_first=True), "-pk")}


@register.filter
def tenths_gained(points: float) -> str:
    return f"{points:+z.1f}".replace("-", MINUS).replace(".", get_format("DECIMAL_SEPARATOR"))
