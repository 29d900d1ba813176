"""Compares what the pages were told with what the database holds."""

import asyncio
import json

from tests.faults.tables import until

READ_THE_RECORDS = """
import json
import msgspec
from games.models import Match, Move, Round
from games.play.rounds import replay

def replays(played):
    state = json.loads(msgspec.json.encode(replay(played)))
    return state == played.state and played.moves.count() == played.move_count

by_people = Move.objects.filter(seat__isnull=False, by_rival=False)
print(json.dumps({
    "moves": list(by_people.values_list("round__match", "command_id", "version")),
    "timeouts": list(Move.objects.filter(seat=None).values_list("round__match", flat=True)),
    "replays": [replays(played) for played in Round.objects.all()],
    "statuses": list(Match.objects.values_list("status", flat=True)),
    "versions": {str(match.pk): match.version for match in Match.objects.all()},
}, default=str))
"""


async def check_the_records(hall, server, may_time_out=None):
    await until(lambda: all(table.is_finished for table in hall.tables), "the last matches", 180)
    records = json.loads(await asyncio.to_thread(server.shell, READ_THE_RECORDS))

    acknowledged = [move for page in hall.pages for move in page.acknowledged]
    assert sorted(records["moves"]) == sorted(acknowledged)
    assert all(ack in acknowledged for page in hall.pages for ack in page.lost_acks)
    assert set(records["replays"]) == {True}
    assert set(records["statuses"]) == {"finished"}
    assert set(records["timeouts"]) <= {may_time_out}
    versions = records["versions"]
    await until(
        lambda: all(page.match["version"] >= versions[page.match["id"]] for page in hall.pages),
        "every page to be current",
    )
