"""Several things done to an event at the same moment."""

from functools import partial

import pytest

from accounts import members
from games import actions
from lobby.events import results
from lobby.upkeep.sweep import sweep
from tests.support.members import create_member
from tests.support.racing import at_once
from tests.support.running_night import RunningNight

pytestmark = pytest.mark.django_db(transaction=True)


def test_starts_endings_and_sign_ins_cross_without_a_deadlock_or_a_lost_result():
    night = RunningNight(6, table_size=2, stage_count=3)
    for stage, guest in enumerate(night.users[:3], 1):
        start = partial(night.do, "start_stage", stage)
        at_once(start, start, partial(members.merge, guest, create_member(f"Mia {stage}")))
        assert night.matches_in_play() == 3
        tables = night.tables(stage)
        at_once(
            *(partial(actions.call_time, table.match_id) for table in tables),
            partial(results.serve, tables[0].id),
            partial(night.score, tables[1], 4, -4),
            partial(night.do, "call_time", stage),
            partial(members.rename, night.organiser, f"Olive {stage}"),
        )
        sweep()
        assert [table.state for table in night.tables(stage)] == ["scored"] * 3
        assert [chair.points for chair in tables[1].chairs.all()] == [4, -4]
    assert night.event.finished_at
    assert not night.event.entrants.filter(user__is_active=False).exists()
