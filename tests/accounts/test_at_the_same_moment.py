"""An account changes as its match ends, or as it enters a room. Only Postgres has row locks."""

import random
import time
from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest
from django.db import connection, transaction

from accounts import guests, members
from games.actions.locked_match import locked_match
from games.models import Match, Rating, Seat
from games.ratings import ladders
from lobby.actions import claims, rivals, rooms
from lobby.models import Claim, Player
from tests.support.matches import Party
from tests.support.members import PASSWORD, create_member

pytestmark = [
    pytest.mark.django_db(transaction=True),
    pytest.mark.full_stack,  # SQLite has one writer.
]

CHANGES = {
    "sign_up": lambda user: members.sign_up(user, f"New {user.id}", PASSWORD),
    "merge": lambda user: members.merge(user, create_member(f"Joy {user.id}")),
    "rename": lambda user: members.rename(user, "Annie"),
    "delete": members.delete,
}


@pytest.fixture
def aside():
    """Runs a function on a connection of its own."""

    def run(work, *args):
        try:
            return work(*args)
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        yield lambda *call: pool.submit(run, *call)


def until_it_waits_for_us(future):
    blocked = (
        "SELECT 1 FROM pg_locks WHERE NOT granted AND pg_backend_pid() = ANY(pg_blocking_pids(pid))"
    )
    with connection.cursor() as cursor:
        while not (future.done() or cursor.execute(blocked).fetchone()):
            time.sleep(0.01)


def party_for(change):
    return Party(members=change in {"rename", "delete"}).start()


def agree_to_finish(snapshot):
    for seat in snapshot.seats:
        snapshot.update_seat(seat, total=seat.number + 1)
    snapshot.match.status, snapshot.match.ended_at = Match.Status.FINISHED, snapshot.now


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_waits_for_a_match_that_is_ending(aside, change):
    party = party_for(change)
    match = party.match
    with locked_match(match.id) as snapshot:
        until_it_waits_for_us(changed := aside(CHANGES[change], party.users[0]))
        agree_to_finish(snapshot)
    changed.result()
    match.refresh_from_db()
    assert (match.status, Rating.objects.count()) == ("finished", 2 * match.rated)


def test_a_deletion_waits_for_the_ladder_before_it_holds_the_user(aside):
    party = party_for("delete")
    match, ben = party.match, party.users[1]
    party.send(0, "leave")
    with transaction.atomic():
        ladders.lock(match.rules.family)
        until_it_waits_for_us(deleted := aside(members.delete, ben))
        # What storing a rating of theirs asks for.
        connection.cursor().execute(
            "SELECT 1 FROM accounts_user WHERE id = %s FOR KEY SHARE", [ben.id]
        )
    deleted.result()
    assert not Match.objects.get(pk=match.id).is_playing


@pytest.mark.parametrize("seed", range(8))
def test_both_players_change_as_their_match_ends(aside, seed):
    chance = random.Random(seed)
    choices = chance.choice([["sign_up", "merge"], ["rename", "delete"]])
    party, start = party_for(choices[0]), Barrier(3)
    match = party.match

    def end(_):
        with locked_match(match.id) as snapshot:
            if snapshot.match.is_playing:
                agree_to_finish(snapshot)

    def after(delay, work, user):
        start.wait(10)
        time.sleep(delay)
        work(user)

    jobs = [(end, None), *((CHANGES[chance.choice(choices)], user) for user in party.users)]
    for future in [aside(after, chance.random() / 50, *job) for job in jobs]:
        future.result()
    assert not Match.objects.get(pk=match.id).is_playing
    assert not Seat.objects.filter(user__merged_into__isnull=False).exists()


def ways_in():
    lobby, table = Party(1), Party(1, rivals=1).start()
    rival = table.room.players.last().id
    return {
        "join": lambda user: rooms.join(lobby.room_id, user, "Eve"),
        "claim": lambda user: claims.claim_seat(table.room_id, user, rival, "Eve"),
        "make": lambda user: rooms.create_room(user, "tile-rummy"),
        "play_now": lambda user: rivals.play_now(
            user, game="tile-rummy", target=None, turn_seconds=None, rivals=1, strength="easy"
        ),
    }


def holdings(user):
    rows = Player.objects.filter(user=user), Seat.objects.filter(user=user)
    return sum(found.count() for found in (*rows, Claim.objects.filter(claimant=user)))


@pytest.mark.parametrize("way", ["join", "claim", "make", "play_now"])
@pytest.mark.parametrize("merge_first", [True, False])
def test_a_guest_who_is_signing_in_is_left_holding_nothing(aside, way, merge_first):
    enter, guest, joy = ways_in()[way], guests.create_guest("Eve"), create_member("Joy")
    other_tab = type(guest).objects.get(pk=guest.pk)
    steps = [lambda: enter(other_tab), lambda: members.merge(guest, joy)]
    first, second = reversed(steps) if merge_first else steps
    with transaction.atomic():
        first()
        until_it_waits_for_us(later := aside(second))
    if merge_first:
        assert (later.exception().code, holdings(joy)) == ("signed_out", 0)
    else:
        later.result()
        assert holdings(joy) == (2 if way == "play_now" else 1)
    assert holdings(guest) == 0
