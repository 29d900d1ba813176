"""A club night in the test database, driven through the real write path."""

from uuid import uuid4

from games.models import Match
from lobby.actions import presence
from lobby.events import actions
from lobby.events.standings import standings_of
from lobby.models import Event, EventTable
from tests.support.members import create_member

SETTINGS = {"name": "Thursday", "game": "tile-rummy", "turn_seconds": 60, "round_limit": None}


class RunningNight:
    def __init__(self, players=4, **settings):
        self.organiser = create_member("Olive")
        self.id = actions.create(self.organiser, SETTINGS | settings).id
        self.users = [self.join(f"Player {number}") for number in range(players)]

    @property
    def event(self):
        return Event.objects.get(pk=self.id)

    def join(self, name="", user=None):
        return actions.join(self.id, user, name)

    def entrant(self, user):
        return self.event.entrants.get(user=user)

    def do(self, action, *args):
        return getattr(actions, action)(self.id, self.organiser.id, *args)

    def tables(self, stage):
        return list(EventTable.objects.filter(stage__event=self.id, stage__number=stage))

    def seated(self, table):
        return [chair.entrant.user for chair in table.chairs.all()]

    def start(self, stage, absent=()):
        self.do("start_stage", stage)
        for table in self.tables(stage):
            for user in set(self.seated(table)) - set(absent):
                presence.arrive(table.room_id, user.id, uuid4())
        return self.tables(stage)

    def score(self, table, *points):
        self.do("enter_result", table.id, dict(enumerate(points)), "Played with real tiles")

    def figures(self):
        """Each user's wins and points."""
        return {row.entrant.user: (row.wins, row.points) for row in standings_of(self.event)}

    def matches_in_play(self):
        return Match.objects.filter(status=Match.Status.PLAYING).count()
