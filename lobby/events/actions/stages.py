"""Drawing, adjusting and starting a stage. Each names what it is for, so a resend does no more."""

from django.utils import timezone

from games.engine.refusal import Refusal, gettext_noop
from lobby.events import draws, tables
from lobby.events.locked_event import organising, require_going
from lobby.models import Event, Stage


def draw_stage(event_id: int, user_id: int, number: int) -> None:
    """Shows the seats before the start. A change of players discards them."""
    with organising(event_id, user_id) as event:
        _drawn(event, number)


def swap(event_id: int, user_id: int, entrant_a: int, entrant_b: int, version: int) -> None:
    """`version` is the event's as the organiser saw it. Or a resend would swap them back."""
    with organising(event_id, user_id) as event:
        stage = draws.pending(event)
        if stage is None or version != event.version:
            raise _stale()
        draws.swap(stage, entrant_a, entrant_b)


def start_stage(event_id: int, user_id: int, number: int) -> None:
    with organising(event_id, user_id) as event:
        stage = _drawn(event, number)
        if stage.started_at is None:
            stage.started_at, event.paused = timezone.now(), False
            stage.save(update_fields=["started_at"])
            tables.lay(event, stage)


def _drawn(event: Event, number: int) -> Stage:
    stages = {stage.number: stage for stage in event.stages.all()}
    if number in stages:
        return stages[number]
    require_going(event)
    if number != len(stages) + 1 or number > event.last_stage:
        raise _stale()
    if any(stage.ended_at is None for stage in stages.values()):
        raise Refusal("stage_running", gettext_noop("Wait for every table, or call time."))
    return draws.draw(event, number)


def _stale() -> Refusal:
    return Refusal("stale", gettext_noop("The club night has just changed. Look, and try again."))
