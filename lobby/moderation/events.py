"""Closing a club night."""

from games.engine.refusal import Refusal, gettext_noop
from lobby.events import actions
from lobby.models import Event


def close(event: Event, reason: str) -> None:
    if event.closed_at:
        raise Refusal("closed", gettext_noop("This club night has been closed."))
    actions.close(event.id, reason)
