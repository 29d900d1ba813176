"""Changing an event: one transaction under its lock, which is taken before any of its rooms'."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction

from games.engine.refusal import Refusal, gettext_noop
from lobby import sanctions
from lobby.models import Event


@contextmanager
def locked_event(event_id: int) -> Iterator[Event]:
    with transaction.atomic():
        event = Event.objects.select_for_update(no_key=True).get(pk=event_id)
        yield event
        event.version += 1
        event.save()


@contextmanager
def organising(event_id: int, user_id: int) -> Iterator[Event]:
    """The lock, for one of the event's organisers."""
    with locked_event(event_id) as event:
        require_organiser(event, user_id)
        yield event


def require_organiser(event: Event, user_id: int) -> None:
    if not event.organisers.filter(pk=user_id).exists():
        raise Refusal("not_organiser", gettext_noop("Only an organiser can do that."))
    if banned := sanctions.ban_on(user_id):
        raise banned
    _require_not_closed(event)


def require_going(event: Event) -> None:
    _require_not_closed(event)
    if event.finished_at:
        raise Refusal("finished", gettext_noop("This club night has finished."))


def _require_not_closed(event: Event) -> None:
    if event.closed_at:
        raise Refusal("closed", gettext_noop("A moderator has closed this club night."))
