"""Events that were forgotten."""

from datetime import datetime

from lobby.events import results
from lobby.events.locked_event import locked_event
from lobby.models import Event


def finish_idle(since: datetime) -> None:
    """Those that were made, and last started a stage, before then."""
    going = Event.objects.filter(finished_at=None, closed_at=None, created_at__lte=since)
    idle = going.exclude(stages__started_at__gt=since)
    for event_id in list(idle.values_list("id", flat=True)):
        with locked_event(event_id) as event:
            if idle.filter(pk=event_id).exists():
                results.finish(event)
