"""Rooms and matches in the test database, driven through the real write path."""

import json
from datetime import timedelta
from uuid import uuid4

import msgspec
from django.utils import timezone

from accounts.guests import create_guest
from games import actions
from games.models import Match, Round
from lobby.actions import presence, rooms
from lobby.live import protocol
from lobby.models import Room
from lobby.upkeep.sweep import sweep
from tests.support.positions import build_state

NAMES = ("Ana", "Ben", "Cy", "Dee", "Eve", "Fay")


class Party:
    """Guests in one room, each known by the order in which they joined."""

    def __init__(self, size=2, game="tile-rummy", *, connected=True, rivals=0, members=False):
        self.users = [create_guest(name) for name in NAMES[:size]]
        for user in self.users if members else ():
            user.is_guest = False
            user.save()
        self.room_id = rooms.create_room(self.users[0], game).id
        for user in self.users[1:]:
            rooms.join(self.room_id, user, user.name)
        self.sockets = {}
        for who in range(size if connected else 0):
            self.connect(who)
        for _ in range(rivals):
            self.send(0, "seat_rival", strength="hard")

    @property
    def room(self):
        return Room.objects.get(pk=self.room_id)

    @property
    def match(self):
        return Match.objects.get(pk=self.room.match_id)

    @property
    def round(self):
        return self.match.rounds.last()

    def connect(self, who):
        socket_id = uuid4()
        presence.arrive(self.room_id, self.users[who].id, socket_id)
        self.sockets[socket_id] = who
        return socket_id

    def disconnect(self, who):
        for socket_id in [key for key, owner in self.sockets.items() if owner == who]:
            presence.depart(socket_id)
            del self.sockets[socket_id]

    def watch(self, name):
        """Let a spectator in, and return their place among the party's users."""
        self.users.append(rooms.join(self.room_id, None, name, watching=True))
        return len(self.users) - 1

    def player_id(self, who):
        return self.room.players.get(user=self.users[who]).id

    def send(self, who, kind, **fields):
        frame = {"type": kind, "id": uuid4().hex, "match": str(self.room.match_id), **fields}
        command = protocol.read_frame(json.dumps(frame))
        return protocol.carry_out(self.room_id, self.users[who].id, command)

    def start(self, given=None, **settings):
        """Deal. With `given`, as in a rule case, that position replaces the deal."""
        self.send(0, "configure", **settings)
        self.send(0, "start")
        if given:
            self.arrange(given)
        return self

    def arrange(self, given):
        state = msgspec.to_builtins(build_state(self.match.game, given))
        Round.objects.filter(pk=self.round.pk).update(state=state, dealt=state)

    def view(self, who=0):
        return json.loads(actions.current_view(self.match.id, self.users[who].id)[1])

    def move(self, who, move, **fields):
        current = self.view(who)["round"]
        fields = {"round": current["number"], "turn": current["turn"], **fields}
        return self.send(who, "move", move=move, **fields)


class HandClock:
    """Stands in for `timezone.now`."""

    def __init__(self):
        self.moment = timezone.now()

    def __call__(self):
        return self.moment

    def jump(self, seconds):
        """Time passes with nothing running, as in an outage."""
        self.moment += timedelta(seconds=seconds)

    def run(self, seconds, *parties):
        """Time passes with the sweep running, and these parties' sockets alive."""
        sweep()
        while seconds > 0:
            self.jump(min(seconds, 5))
            seconds -= 5
            presence.renew([socket for party in parties for socket in party.sockets])
            sweep()
