"""What the server writes for a date: labelled UTC, and marked for the page to convert."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from games.models import Match, Seat
from games.templatetags.times import with_times
from lobby.models import Sanction
from tests.support import records
from tests.support.matches import Party
from tests.support.moderators import Desk, create_moderator
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db

EVENING = datetime(2031, 3, 5, 2, 30, tzinfo=UTC)
MARKED = re.compile(r'<time datetime="[^"]+\+00:00" data-shows="\w+">[^<]+ UTC</time>')


def assert_all_marked(response, year):
    body = response.text.partition("<body")[2]
    assert "js/pages/times" in response.text
    assert MARKED.search(body)
    assert not re.search(rf" {year}\b", MARKED.sub("", body))


def test_the_records_mark_every_date():
    ana, ben = records.members("Ana", "Ben")
    match = records.play([ana, ben], [30, 0])
    Match.objects.update(ended_at=EVENING)
    Seat.objects.update(finished_at=EVENING)
    for path in ("/history/", f"/matches/{match.pk}/", "/players/ana/"):
        response = signed_in(ana).get(path)
        assert "5 Mar 2031 UTC</time>" in response.text
        assert_all_marked(response, 2031)


def test_the_admins_pages_mark_every_date():
    party, desk = Party(), Desk(create_moderator())
    party.send(1, "say", text="Hello")
    party.send(0, "report", player=party.player_id(1), reason="")
    party.start()
    desk.do("mute", party.users[1], length="1")
    room = party.room
    rows = [room, party.match, party.users[1], room.messages.first(), room.reports.get()]
    for row in [*rows, Sanction.objects.get()]:
        assert_all_marked(desk.page(row), room.created_at.year)
        assert_all_marked(desk.list(type(row)), room.created_at.year)


def test_a_ban_marks_when_it_ends(clock):
    party, until = Party(), clock() + timedelta(days=1)
    Sanction.objects.create(user=party.users[1], kind="ban", reason="Rude", until=until)
    browser = signed_in(party.users[1])
    for response in (
        browser.get(party.room.get_absolute_url()),
        browser.post("/rooms/", {"game": "tile-rummy"}),
    ):
        assert f'until <time datetime="{until:%Y-%m-%dT%H:%M}' in response.text


def test_the_rest_of_a_sentence_stays_text():
    assert with_times("<b> 2031-99-99 00:00 UTC") == "&lt;b&gt; 2031-99-99 00:00 UTC"
