import pytest
from django.utils import timezone

from games.actions import rival_turns
from games.models import Match
from tests.support.matches import HandClock


@pytest.fixture
def clock(monkeypatch):
    hand_clock = HandClock()
    monkeypatch.setattr(timezone, "now", hand_clock)
    # The field took hold of the real function when it was declared.
    monkeypatch.setattr(Match._meta.get_field("touched_at"), "get_default", hand_clock)
    return hand_clock


class HeldRivals(list):
    """The turns that have been dispatched, which run only when the test says."""

    def play(self):
        while self:
            rival_turns.take_turn.run(*self.pop(0))


@pytest.fixture
def rivals(monkeypatch):
    held = HeldRivals()

    def hold(snapshot):
        held.append((str(snapshot.match.id), snapshot.round.number, snapshot.round.move_count))

    monkeypatch.setattr(rival_turns, "dispatch", hold)
    return held
