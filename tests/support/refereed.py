"""An event's match without its event or room."""

import json
from uuid import uuid4

import msgspec

from games import actions
from games.live.match_commands import MakeMove
from games.models import Match, Round, Seat
from tests.support.members import create_member
from tests.support.positions import build_state

KEY = "5a" * 32


class RefereedTable:
    def __init__(self, names="Ana Ben", game="tile-rummy", *, absent=(), **settings):
        self.users = [create_member(name) for name in names.split()]
        match = Match(game=game, private=True, refereed=True, **settings)
        seats = [Seat(user=user, connected=user.name not in absent) for user in self.users]
        self.id = actions.start_match(match, seats).id

    @property
    def match(self):
        return Match.objects.get(pk=self.id)

    @property
    def round(self):
        return self.match.rounds.last()

    def arrange(self, given):
        state = msgspec.to_builtins(build_state(self.match.game, given, self.match.house_rules))
        Round.objects.filter(pk=self.round.pk).update(state=state, dealt=state)
        return self

    def view(self, who=0):
        return json.loads(actions.current_view(self.id, self.users[who].id)[1])

    def send(self, who, action, command, **fields):
        return action(self.users[who].id, command(id=uuid4().hex, match=self.id, **fields))

    def move(self, who, **move):
        current = self.view(who)["round"]
        where = {"round": current["number"], "turn": current["turn"]}
        return self.send(who, actions.make_move, MakeMove, move=move, **where)
