"""People come and go in any order, and the room and its match stay sound."""

import json
import os
from contextlib import suppress
from functools import wraps
from itertools import count
from uuid import uuid4

import pytest
from django.db import transaction
from django.db.models import F
from django.test import TestCase
from django.utils import timezone
from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis import strategies as st
from hypothesis.stateful import (
    RuleBasedStateMachine,
    initialize,
    invariant,
    rule,
    run_state_machine_as_test,
)

from accounts import members
from accounts.guests import create_guest
from accounts.models import User
from games.actions import moderating
from games.engine.refusal import Refusal
from games.live import broadcast
from games.models import Heartbeat, Match
from lobby.actions import claims, presence, rooms
from lobby.live import protocol
from lobby.models import Lease, Room, Sanction
from lobby.moderation import bans, people
from lobby.moderation import matches as refereeing
from lobby.room_state import read_news
from lobby.standing import standing
from lobby.upkeep.sweep import sweep
from tests.support.members import create_member
from tests.support.time_fixtures import rivals  # noqa: F401

PEOPLE = 5
someone = st.integers(0, PEOPLE - 1)
COMMANDS = [
    *[("pause", {}), ("start", {}), ("rematch", {})] * 3,
    *[("leave", {}), ("back", {}), ("pause", {}), ("resume", {}), ("reopen", {})],
    *[("finish", {"agree": True})] * 2,
    ("finish", {"agree": False}),
    ("guard", {"locked": True}),
    ("guard", {"locked": False, "spectators": False}),
    ("seat_rival", {"strength": "easy"}),
    ("keep_table", {"name": "Fridays"}),
    ("configure", {"listed": True}),
    ("configure", {"preset": "club"}),
    ("configure", {"turn_seconds": 86400}),
    ("resign", {}),
    ("replace_link", {}),
]
MUST_BE_SEEN = {"claim", "watch", "merge", "delete", "ban", "remove", "pause", "an end"}
MINUTE, DAY = 60, 86400


def committed(step):
    """Whatever waits for the commit runs, as it would outside a test's transaction."""

    @wraps(step)
    def run(*args, **kwargs):
        with TestCase.captureOnCommitCallbacks(execute=True):
            step(*args, **kwargs)

    return run


class ComingAndGoing(RuleBasedStateMachine):
    def __init__(self, clock, held_rivals, seen):
        super().__init__()
        self.clock, self.held_rivals, self.seen = clock, held_rivals, seen
        self.numbers, self.sockets = count(), {}
        self.savepoint = transaction.savepoint()

    def teardown(self):
        try:
            if hasattr(self, "room_id"):
                self.check_that_the_match_can_end()
        finally:
            self.held_rivals.clear()
            transaction.savepoint_rollback(self.savepoint)

    @property
    def room(self):
        return Room.objects.get(pk=self.room_id)

    def user(self, who):
        return User.objects.get(pk=self.users[who].pk)

    def standing(self, who):
        room = self.room
        return standing(room, list(room.players.select_related("user", "seat")), self.user(who))

    def newcomer(self, is_member):
        return (create_member if is_member else create_guest)(f"Person {next(self.numbers)}")

    def send(self, who, kind, **fields):
        frame = {"type": kind, "id": uuid4().hex, "match": str(self.room.match_id), **fields}
        return protocol.carry_out(
            self.room_id, self.users[who].id, protocol.read_frame(json.dumps(frame))
        )

    def connect(self, who):
        socket = uuid4()
        presence.arrive(self.room_id, self.users[who].id, socket)
        self.sockets[socket] = who

    def close_sockets(self, who):
        for socket in [key for key, owner in self.sockets.items() if owner == who]:
            presence.depart(socket)
            del self.sockets[socket]

    def connected(self, pick):
        here = sorted({who for key, who in self.sockets.items() if Lease.objects.filter(pk=key)})
        return here[pick % len(here)] if here else None

    @initialize(
        are_members=st.booleans(),
        seated=st.sampled_from([2, 2, 3, 4]),
        timer=st.sampled_from([None, 60]),
        with_rival=st.booleans(),
        starts=st.sampled_from([True, True, False]),
    )
    @committed
    def open_the_room(self, are_members, seated, timer, with_rival, starts):
        self.admin = User.objects.create(username="admin", is_superuser=True, is_staff=True)
        self.users = [self.newcomer(are_members and who < 4) for who in range(PEOPLE)]
        self.room_id = rooms.create_room(self.users[0], "tile-rummy").id
        for who in range(seated):
            rooms.join(self.room_id, self.users[who], self.users[who].name)
            self.connect(who)
        self.send(0, "configure", turn_seconds=timer)
        if with_rival:
            self.send(0, "seat_rival", strength="easy")
        if starts:
            self.send(0, "start")
        self.ask_for_a_seat(PEOPLE - 1, 0)  # Seldom open later, and worth having open.

    @rule(who=someone)
    @committed
    def open_the_link(self, who):
        """And take whatever it offers, which must be accepted."""
        offer, user = self.standing(who), self.user(who)
        if not offer.may("return"):
            act = next((act for act in ("sit", "watch") if offer.may(act)), None)
            if act is None:
                with pytest.raises(Refusal):
                    self.join_and_connect(who, user, watching=True)
                return
            self.seen.add(act)
            rooms.join(self.room_id, user, f"Name {next(self.numbers)}", watching=act == "watch")
        self.connect(who)

    def join_and_connect(self, who, user, watching):
        rooms.join(self.room_id, user, f"Name {next(self.numbers)}", watching=watching)
        self.connect(who)

    @rule(who=someone)
    @committed
    def close_the_tab(self, who):
        self.close_sockets(who)

    @rule(presses=st.lists(st.tuples(someone, st.sampled_from(COMMANDS)), min_size=2, max_size=3))
    def press_buttons(self, presses):
        for pick, (kind, fields) in presses:
            self.press(pick, kind, fields)

    @rule(kind=st.sampled_from(["finish", "finish", "rematch"]))
    def everyone_here_says_yes(self, kind):
        for pick in range(PEOPLE):
            self.press(pick, kind, {"agree": True})

    @rule()
    @committed
    def score(self):
        """So that an end has places, and counts."""
        if (match := self.room.match) and match.is_playing:
            match.seats.filter(number=0).update(total=F("total") + 10)

    @committed
    def press(self, pick, kind, fields):
        if (who := self.connected(pick)) is not None:
            with suppress(Refusal):
                self.send(who, kind, **fields)
                self.seen.add(kind)

    @rule(pick=someone)
    @committed
    def use_what_the_room_offers(self, pick):
        if (who := self.connected(pick)) is None:
            return
        view = json.loads(read_news(self.room_id)["view"])
        own = next(
            p for p in view["players"] + view["watchers"] if p["person"] == self.users[who].id
        )
        if "sit" in own["may"]:
            self.send(who, "sit")
        if "chat" in own["may"]:
            self.clock.jump(3)
            self.send(who, "say", text="hello")

    @rule(pick=someone)
    @committed
    def remove_someone(self, pick):
        room = self.room
        places, ids = list(room.players.all()), [user.id for user in self.users]
        if room.host and room.host.user_id in ids:
            with suppress(Refusal):
                self.send(
                    ids.index(room.host.user_id), "remove", player=places[pick % len(places)].id
                )
                self.seen.add("remove")

    @rule(who=someone, pick=someone)
    @committed
    def ask_for_a_seat(self, who, pick):
        offer, name = self.standing(who), f"Name {next(self.numbers)}"
        if offer.may("claim"):
            place = offer.claimable[pick % len(offer.claimable)]
            claims.claim_seat(self.room_id, self.user(who), place.id, name)
            self.seen.add("claim")

    @rule(pick=someone, agree=st.sampled_from([True, True, False]))
    @committed
    def answer_a_claim(self, pick, agree):
        who = self.connected(pick)
        for claim in json.loads(read_news(self.room_id)["view"])["claims"][: int(who is not None)]:
            with suppress(Refusal):
                self.send(who, "answer_claim", claim=claim["id"], agree=agree)

    @rule(who=someone, other=someone)
    @committed
    def sign_in(self, who, other):
        """To someone else's account if that is a member's, which may be at this table too."""
        guest, member = self.user(who), self.user(other)
        if guest.is_guest:
            member = self.newcomer(is_member=True) if member.is_guest else member
            members.merge(guest, member)
            self.become(who, member)
            self.seen.add("merge")

    @rule(who=someone)
    @committed
    def delete_the_account(self, who):
        gone = self.user(who)
        if not gone.is_guest:
            members.delete(gone)
            for same in [n for n, user in enumerate(self.users) if user == gone]:
                self.become(same, self.newcomer(is_member=False))
            self.seen.add("delete")

    @rule(who=someone)
    @committed
    def clear_the_cookie(self, who):
        self.become(who, self.newcomer(is_member=False))

    def become(self, who, user):
        self.close_sockets(who)
        self.users[who] = user

    @rule(who=someone)
    @committed
    def ban_or_lift(self, who):
        user = self.user(who)
        if sanction := Sanction.objects.filter(user=user).in_force().first():
            people.lift(self.admin, sanction)
        else:
            bans.ban(self.admin, user, "rude", None)
            self.seen.add("ban")

    @rule()
    @committed
    def hold_or_release(self):
        if (match := self.room.match) and match.is_playing:
            (refereeing.resume if match.held else refereeing.pause)(match, "a look")

    @rule(seconds=st.sampled_from([5, 61, 61, 3 * MINUTE, 6 * MINUTE, 3700, 4 * DAY]))
    @committed
    def wait(self, seconds):
        self.clock.jump(seconds)
        Heartbeat.objects.update(at=timezone.now())  # The sweep ran all along.
        presence.renew(list(self.sockets))
        sweep()
        self.held_rivals.play()

    @invariant()
    def room_and_match_agree(self):
        room = self.room
        seated = list(room.players.filter(watching=False).select_related("seat"))
        assert len(seated) <= room.rules.most_seats
        if room.host:
            assert room.host in seated
            assert room.host.user_id
        if not room.is_playing:
            return
        assert not room.closed_at
        assert {player.seat for player in seated} == set(room.match.seats.all())
        for player in seated:
            seat = player.seat
            assert player.user_id == (None if seat.rival else seat.user_id)
            if player.user_id and not seat.left:
                assert player.user.is_active
                assert seat.connected == (player.away_since is None)

    @invariant()
    def an_ended_match_says_why(self):
        for match in Match.objects.exclude(status=Match.Status.PLAYING):
            assert match.ending
            self.seen.add("an end")
            if match.counts:
                assert all(seat.place and seat.placed_by for seat in match.seats.all())

    @invariant()
    def no_match_is_without_its_room(self):
        playing = Match.objects.filter(status=Match.Status.PLAYING).values_list("id", flat=True)
        assert set(playing) <= {self.room.match_id}

    def check_that_the_match_can_end(self):
        """Those who may still return do, and agree to finish. With none, it ends by itself."""
        match = self.room.match
        if not (match and match.is_playing):
            return
        with TestCase.captureOnCommitCallbacks(execute=True):
            if match.held:
                moderating.release(match.id)
        places = self.room.players.filter(watching=False, user__is_active=True)
        self.users = [place.user for place in places]
        self.sockets = {}
        assert self.users, "a match with no person in it is still running"
        for step in (self.connect, lambda who: self.send(who, "back")):
            for who in range(len(self.users)):
                with TestCase.captureOnCommitCallbacks(execute=True):
                    step(who)
        for who in range(len(self.users)):
            if self.room.is_playing:
                self.send(who, "finish", agree=True)
        assert not Match.objects.get(pk=match.id).is_playing


@pytest.mark.longest
@pytest.mark.django_db
def test_after_any_sequence_the_room_and_its_match_are_sound(clock, rivals, monkeypatch):  # noqa: F811
    monkeypatch.setattr(broadcast, "publish", lambda *_: None)
    seen = set()
    batch = settings(
        database=None,
        deadline=None,
        max_examples=int(os.environ.get("SEQUENCES", "20")),
        stateful_step_count=30,
        suppress_health_check=list(HealthCheck),
        phases=[Phase.generate],  # Shrinking takes minutes, and a sequence is short.
    )
    # Hypothesis also draws on the constants in our source, so a seed's sequences change with it.
    for number in range(10):
        machine = seed(number)(lambda: ComingAndGoing(clock, rivals, seen))
        run_state_machine_as_test(machine, settings=batch)
        if seen >= MUST_BE_SEEN:
            break
    assert seen >= MUST_BE_SEEN
