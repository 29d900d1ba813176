import pytest

from tests.support.matches import Party
from tests.support.moderators import Desk, create_moderator
from tests.support.time_fixtures import clock  # noqa: F401


@pytest.fixture(autouse=True)
def _with_a_database(db):
    pass


@pytest.fixture
def desk():
    return Desk(create_moderator())


@pytest.fixture
def party():
    """A running match, in which Ana has reported what Ben said."""
    party = Party(3).start(turn_seconds=60)
    party.send(1, "say", text="You smell")
    party.send(0, "report", message=party.room.messages.get().id, reason="Unkind")
    return party
