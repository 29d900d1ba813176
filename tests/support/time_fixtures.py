import pytest
from django.utils import timezone

from tests.support.matches import HandClock


@pytest.fixture
def clock(monkeypatch):
    hand_clock = HandClock()
    monkeypatch.setattr(timezone, "now", hand_clock)
    return hand_clock
