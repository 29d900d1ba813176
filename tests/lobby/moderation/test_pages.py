"""What the admin's pages show, hide and cost."""

import re

import pytest
from django.contrib.admin.models import LogEntry

from accounts.models import User
from games.models import Match
from lobby.admin import site
from lobby.models import Message, Report, Room, SiteRules
from tests.support.matches import Party
from tests.support.moderators import admin_url
from tests.support.records import queries_for

HOSTILE = "<script>alert(1)</script>\u202eZ" + "\u0301" * 200


def every_page(desk):
    yield desk.client.get("/admin/")
    for model in site._registry:
        yield desk.list(model)
        for row in model.objects.all():
            yield desk.page(row)
            yield desk.client.get(admin_url(model, "history", row.pk), follow=True)


def test_rooms_are_found_by_code_player_game_state_and_reports(desk, party):
    playing, waiting = party.room, Party(1, "joey").room
    assert desk.found(Room, q=str(playing).lower()) == desk.found(Room, q="cy") == [playing]
    assert desk.found(Room, state="playing") == desk.found(Room, reported="yes") == [playing]
    assert desk.found(Room, state="waiting") == desk.found(Room, game="joey") == [waiting]
    assert desk.found(Room, state="closed") == []


def test_no_page_shows_a_round_in_progress(desk, party):
    party.arrange({"hands": [["R13", "R13"], ["B13"], ["G13"]], "pool": ["Y13", "Y12"]})
    party.move(party.view()["round"]["waiting"][0], {"do": "draw"})
    for page in every_page(desk):
        assert page.status_code == 200
        assert party.round.seed not in page.text
        assert not re.search(r"\b[RBGY]13\b|;draw&", page.text)
    desk.do("void", party.match)
    assert party.round.seed in desk.page(party.match).text


@pytest.mark.parametrize(
    ("model", "lookup"),
    [
        (Match, "rounds__seed__startswith"),
        (Match, "share_key__startswith"),
        (Room, "match__rounds__state__hands__0__0"),
        (User, "password__startswith"),
        (User, "address_hash"),
    ],
)
def test_no_lookup_can_spell_out_a_secret(desk, model, lookup):
    assert desk.list(model, **{lookup: "a"}).status_code == 400


def test_hostile_text_stays_text_on_every_page(desk, party):
    # Stored raw, as if it had got past the checks on the way in.
    User.objects.filter(is_guest=True).update(display_name=HOSTILE)
    Message.objects.update(text=HOSTILE + "\u0301" * 300)
    line = {"name": HOSTILE, "text": HOSTILE, "reported": True}
    Report.objects.update(accused_name=HOSTILE, reason=HOSTILE, context=[line])
    desk.do("mute", party.users[1], length="1", reason=HOSTILE)
    for page in every_page(desk):
        assert not re.search(r"<script(?![^>]* src=)", page.text)
        words = re.sub(r"<[^>]*>", "", page.text)
        assert not re.search("\u202e|\u0301{6}", words), page.request["PATH_INFO"]
    assert "&lt;script&gt;alert(1)" in desk.page(Report.objects.get()).text


def test_lists_and_pages_make_a_fixed_number_of_queries(desk, party):
    def costs():
        lists = [admin_url(model, "changelist") for model in site._registry]
        rows = (party.room, party.users[1], SiteRules.current())
        pages = [admin_url(row, "change", row.pk) for row in rows]
        return {path: queries_for(desk.client, path) for path in ["/admin/", *lists, *pages]}

    desk.do("mute", party.users[1], length="1")
    before = costs()
    for _ in range(3):
        more = Party(3, rivals=1).start()
        more.send(0, "say", text="Hello")
        more.send(1, "report", player=more.player_id(0))
        party.send(2, "say", text="Hello")
        for user in (more.users[0], party.users[1]):
            desk.do("mute", user, length="1")
    assert LogEntry.objects.count() == 7
    assert costs() == before


@pytest.mark.parametrize("key", ["x", "0", "9" * 30, ""])
def test_a_row_that_does_not_exist_is_not_found(desk, key):
    for model, tool in ((Room, "close"), (Match, "void")):
        assert desk.client.get(admin_url(model, "do", tool), {"row": key}).status_code == 404
