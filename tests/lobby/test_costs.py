"""The SQL that the commonest things take. Raise a number only on purpose."""

from contextlib import contextmanager
from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games import actions
from games.actions import due_matches
from games.live.match_commands import MakeMove
from games.models import Match
from games.play import reading
from lobby.actions import presence
from lobby.commands import Say
from lobby.live import protocol
from lobby.room_state import read_news
from tests.support.matches import Party
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db

POSITION = {"hands": [["R1"], ["B1"], ["G1"], ["Y1"]], "pool": ["Y2", "Y3"]}


@contextmanager
def statements():
    found = []
    with CaptureQueriesContext(connection) as sent:
        yield found
    trips = [one["sql"] for one in sent if "SAVEPOINT" not in one["sql"]]
    found += [statement for trip in trips for statement in trip.split("; ")]


@pytest.fixture(params=[2, 4])
def party(request, clock):
    return Party(request.param).start({**POSITION, "hands": POSITION["hands"][: request.param]})


def test_a_move(party):
    move = MakeMove(id="m", match=party.match.id, round=1, turn=1, move={"do": "draw"})
    with statements() as sent, CaptureQueriesContext(connection) as trips:
        protocol.carry_out(party.room_id, party.users[0].id, move)
    assert len(sent) == 7
    if connection.vendor == "postgresql":
        assert sum("SAVEPOINT" not in trip["sql"] for trip in trips) == 2


def test_a_timeout(party, clock):
    match = party.match
    clock.jump(match.turn_seconds)
    with statements() as sent:
        due_matches.run_if_due(match.id)
    assert party.round.move_count == 1
    assert len(sent) == 8


def test_a_chat_line(party):
    with statements() as sent:
        protocol.carry_out(party.room_id, party.users[0].id, Say(id="s", text="hello"))
    assert len(sent) == 17


def test_opening_a_room(party):
    user, room = party.users[0], party.room
    client = signed_in(user)
    client.get(room.get_absolute_url())
    with statements() as page:
        client.get(room.get_absolute_url())
    with statements() as socket:
        presence.arrive(room.id, user.id, uuid4())
        read_news(room.id)
        actions.current_view(room.match_id, user.id)
    assert (len(page), len(socket)) == (8, 18)


def test_a_read_takes_no_lock(party):
    match_id = party.match.id
    with CaptureQueriesContext(connection) as sent:
        read_news(party.room_id)
        actions.current_view(match_id, party.users[0].id)
    # On SQLite a transaction is the lock, and inside a test it shows as a savepoint.
    assert all(one["sql"].startswith("SELECT") and " FOR " not in one["sql"] for one in sent)


@pytest.mark.parametrize("writes", [1, 99])
def test_a_read_that_a_write_cuts_across_is_made_again(party, writes):
    versions = []

    def read_rest(match):
        versions.append(match.version)
        if len(versions) <= writes:
            Match.objects.update(version=match.version + 1)
        return match.version

    assert reading.read_whole(Match, party.match.id, read_rest) == versions[-1]
    assert len(set(versions)) == min(writes, reading.TRIES) + 1
