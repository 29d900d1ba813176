"""A site's data, handled from outside through the real `meldhall manage`."""

import json

from tests.shipping.playing import make_a_move
from tests.shipping.releases import MEMBER, PASSWORD
from tests.support.servers import Server, run_meldhall
from tests.support.visitor import Visitor

EVERY_ROW = """
import json
from django.apps import apps
from django.conf import settings

rows = {
    model._meta.label: sorted(model._base_manager.values_list(), key=lambda row: str(row[0]))
    for model in apps.get_models(include_auto_created=True)
}
print(json.dumps({"key": settings.SECRET_KEY, **rows}, default=str))
"""

# Matches and sessions run out with the calendar, and a release's backup only gets older.
REPLAY_AND_FRESHEN = """
import json
from datetime import timedelta
from django.contrib.sessions.models import Session
from django.utils import timezone
from games import rounds
from games.models import Match, Round
from games.play.match_state import Snapshot
from lobby.models import Room

for played in Round.objects.all():
    assert played.move_count == played.moves.count() > 0
    assert rounds.replay(played) == Snapshot.of(played.match).state, played

now = timezone.now()
Match.objects.filter(status="playing").update(touched_at=now)
Session.objects.update(expire_date=now + timedelta(days=1))
running = Room.objects.filter(match__status="playing")
print(json.dumps({
    "rooms": [room.get_absolute_url() for room in running],
    "finished": str(Match.objects.get(status="finished").id),
    "guest": Session.objects.get().session_key,
}))
"""


class Site:
    def __init__(self, data_dir, env=None):
        self.data_dir, self.env = data_dir, env or {}

    def manage(self, *arguments):
        done = run_meldhall(self.data_dir, "manage", *map(str, arguments), env=self.env)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def refusal(self, *arguments):
        done = run_meldhall(self.data_dir, "manage", *map(str, arguments), env=self.env)
        assert done.returncode == 1
        assert "Traceback" not in done.stderr
        return done.stderr

    def shell(self, code):
        return self.manage("shell", "--verbosity=0", "--command", code)

    def everything(self, first=""):
        """The secret key and every row, once the code in `first` has run."""
        return json.loads(self.shell(first + EVERY_ROW))

    def server(self):
        return Server(self.data_dir, "web", env=self.env)


async def check_that_play_goes_on(site):
    """For a site that holds a release's backup."""
    found = json.loads(site.shell(REPLAY_AND_FRESHEN))
    with site.server() as server:
        member, guest = Visitor(server), Visitor(server)
        member.get("/account/sign-in/")
        assert member.post("/account/sign-in/", login=MEMBER, password=PASSWORD).status == 302
        guest.cookies["meldhall_session"] = found["guest"]
        assert member.get(f"/matches/{found['finished']}/rounds/1/").status == 200

        families = []
        for room in found["rooms"]:
            async with member.socket(room) as first, guest.socket(room) as second:
                families.append((await make_a_move([first, second]))["family"])
        assert sorted(families) == ["rumbaroo", "tile-rummy"]
        assert Visitor(server).open_room() not in found["rooms"]
    assert "Traceback" not in server.output()
