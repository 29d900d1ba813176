"""Finished club nights, on the visitor's own pages of records."""

from typing import Any, Final

from django import template
from django.db.models import Count, OuterRef, Q, Subquery

from lobby.models import Entrant, Event

register = template.Library()

SHOWN_AT_FIRST: Final = 5


@register.inclusion_tag("history/events.html", takes_context=True)
def finished_events(context: Any) -> dict[str, Any]:
    """Never on someone else's profile, since an event's link is all that guards it."""
    user_id = context["request"].user.pk
    if not user_id:
        return {}
    placed = Entrant.objects.filter(user=user_id, place__isnull=False)
    organised = Event.organisers.through.objects.filter(user=user_id)
    events = list(
        Event.objects.filter(finished_at__isnull=False, closed_at=None)
        .filter(Q(pk__in=placed.values("event")) | Q(pk__in=organised.values("event")))
        .annotate(
            own_place=Subquery(placed.filter(event=OuterRef("pk")).values("place")),
            field=Count("entrants__place"),
        )
        .order_by("-finished_at")
    )
    return {"latest": events[:SHOWN_AT_FIRST], "earlier": events[SHOWN_AT_FIRST:]}
