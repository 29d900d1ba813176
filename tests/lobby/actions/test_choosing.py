"""A room's rules, presets and length, and what a host's next room takes from them."""

import json

import pytest

from accounts import members
from accounts.personal_data import personal_data
from games.engine.refusal import Refusal
from lobby.actions import rooms
from lobby.actions.rivals import play_now
from lobby.live.protocol import translated
from lobby.models import LastSettings
from lobby.room_state import read_news
from tests.support.matches import Party
from tests.support.members import create_member

pytestmark = pytest.mark.django_db

CLUB = {"joker": 50, "unopened": 100, "scoring": "plus-minus"}
FAMILY = {"opening": 25, "high_one": True}
STANDARD = ({}, 100, None, 120)


def shown(party):
    return json.loads(read_news(party.room_id)["view"])


def settings_of(room):
    return room.house_rules, room.target, room.round_limit, room.turn_seconds


def choose(party, **settings):
    party.send(0, "configure", **settings)
    return settings_of(party.room)


def test_only_the_rules_named_change_and_only_differences_are_kept():
    party = Party()
    choose(party, rules={"opening": 0, "joker": 50})
    choose(party, rules={"joker": 30, "high_one": True})
    assert (shown(party)["rules"], shown(party)["preset"]) == (
        {"opening": 0, "high_one": True},
        None,
    )
    assert choose(party, rules=None) == STANDARD
    assert shown(party)["preset"] == "standard"


@pytest.mark.parametrize(("game", "usual"), [("tile-rummy", 100), ("joey", 300)])
def test_a_target_and_a_number_of_rounds_replace_each_other(game, usual):
    party = Party(game=game)
    assert choose(party, rounds=10)[1:3] == (None, 10)
    assert choose(party, rounds=None)[1:3] == (usual, None)
    assert choose(party, rounds=2, target=None)[1:3] == (None, 2)
    assert choose(party, target=None)[1:3] == (None, None)
    assert choose(party, rounds=None)[1:3] == (None, None)


@pytest.mark.parametrize(
    ("game", "settings", "code", "named"),
    [
        ("tile-rummy", {"rules": {"jokers": 50}}, "bad_rule", "jokers"),
        ("tile-rummy", {"rules": {"opening": False}}, "bad_rule", "opening"),
        ("tile-rummy", {"rules": {"high_one": 1}}, "bad_rule", "high_one"),
        ("tile-rummy", {"rules": {"joker": None}, "rounds": 3}, "bad_rule", "joker"),
        ("tile-rummy", {"rules": ["joker"]}, "malformed", "rules"),
        ("tile-rummy", {"preset": "pub %s"}, "bad_setting", "pub %s"),
        ("tile-rummy", {"preset": "club", "rounds": 11}, "bad_setting", "rounds"),
        ("tile-rummy", {"rounds": 0}, "bad_setting", "rounds"),
        ("tile-rummy", {"rounds": 1}, "bad_setting", "rounds"),
        ("tile-rummy", {"rounds": 3, "target": 100}, "bad_setting", "rounds"),
        ("tile-rummy", {"target": 150}, "bad_setting", "target"),
        ("tile-rummy", {"turn_seconds": 20}, "bad_setting", "turn_seconds"),
        ("tile-rummy", {"turn_seconds": 0, "listed": True}, "bad_setting", "turn_seconds"),
        ("joey", {"rules": {"opening": 30}}, "bad_rule", "opening"),
        ("joey", {"preset": "club"}, "bad_setting", "club"),
    ],
)
def test_a_refusal_names_what_is_impossible_and_changes_nothing(game, settings, code, named):
    party = Party(game=game)
    before = shown(party)
    with pytest.raises(Refusal) as refused:
        choose(party, **settings)
    assert (refused.value.code, named in translated(refused.value)) == (code, True)
    assert (shown(party), LastSettings.objects.count()) == (before, 0)


def test_a_preset_takes_back_what_the_last_one_filled_in_but_not_the_hosts_own_choices():
    party = Party()
    assert choose(party, preset="club") == (CLUB, None, 3, 60)
    assert (shown(party)["preset"], shown(party)["rounds"]) == ("club", 3)
    assert choose(party, preset="family") == (FAMILY, 100, None, None)
    assert choose(party, preset="standard") == STANDARD
    choose(party, rounds=5, turn_seconds=30)
    assert choose(party, preset="box") == ({"scoring": "plus-minus"}, None, 5, 30)
    assert choose(party, preset="club", turn_seconds=15) == (CLUB, None, 3, 15)
    assert shown(party)["preset"] is None


def test_a_listed_room_keeps_its_timer_under_family_and_says_so():
    party = Party()
    choose(party, listed=True, turn_seconds=45)
    assert choose(party, preset="family") == (FAMILY, 100, None, 45)
    assert shown(party)["preset"] == "family"
    assert shown(party)["notices"][-1]["code"] == "timer_kept"


@pytest.mark.parametrize(
    ("company", "settings", "reasons"),
    [
        ({"size": 4}, {"rounds": 2, "turn_seconds": 15, "rules": {"opening": 30}}, []),
        ({"size": 5}, {}, ["seats"]),
        ({}, {"preset": "box"}, ["house_rules"]),
        ({"members": False, "rivals": 1}, {"hints": True}, ["guests", "rivals", "hints"]),
    ],
)
def test_the_room_says_why_its_match_will_not_be_rated(company, settings, reasons):
    party = Party(**{"members": True, **company})
    choose(party, **settings)
    assert (shown(party)["unrated_because"], shown(party)["rated"]) == (reasons, not reasons)
    assert party.start().match.rated == (not reasons)


@pytest.mark.parametrize("change", [{"rules": {"joker": 25}}, {"rounds": 4}])
def test_a_rematch_keeps_the_rules_and_a_change_of_them_is_asked_again(change):
    party = Party().start(preset="club")
    first = party.match.pk
    for who in (0, 1):
        party.send(who, "finish", agree=True)
    party.send(1, "rematch")
    agreed = choose(party, **change)
    party.send(0, "rematch")
    assert party.match.pk == first
    party.send(1, "rematch")
    assert party.match.pk != first
    assert settings_of(party.match) == agreed


def test_a_hosts_next_room_for_that_game_starts_from_their_last():
    party = Party()
    host, other = party.users
    choose(party, preset="club", listed=True, hints=True)
    choose(party, turn_seconds=30)
    room = rooms.create_room(host, "tile-rummy")
    assert (settings_of(room), room.private, room.hints) == ((CLUB, None, 3, 30), True, False)
    assert settings_of(rooms.create_room(host, "joey")) == ({}, 300, None, 120)
    assert settings_of(rooms.create_room(other, "tile-rummy")) == STANDARD


def test_a_host_who_never_named_rules_starts_every_room_standard():
    party = Party()
    choose(party, target=500, turn_seconds=60)
    assert settings_of(rooms.create_room(party.users[0], "tile-rummy")) == STANDARD


@pytest.mark.parametrize("gone", [{"house_rules": {"joker": 7}}, {"round_limit": 99}])
def test_last_settings_that_are_no_longer_offered_are_passed_over(gone):
    party = Party()
    choose(party, preset="club")
    LastSettings.objects.update(**gone)
    assert settings_of(rooms.create_room(party.users[0], "tile-rummy")) == STANDARD


def test_playing_now_takes_only_the_settings_given():
    party = Party()
    choose(party, preset="club")
    given = {"game": "tile-rummy", "target": 100, "turn_seconds": 120, "strength": "easy"}
    assert settings_of(play_now(party.users[0], rivals=1, **given).match) == STANDARD
    match = play_now(party.users[0], rivals=5, rounds=2, rules=FAMILY, **given).match
    assert (settings_of(match), match.seats.count()) == ((FAMILY, None, 2, 120), 6)


def test_the_later_settings_follow_a_sign_in_into_the_download_and_go_with_the_account(clock):
    joy = create_member("Joy")
    earlier, later = Party(1), Party(1)
    choose(earlier, preset="family")
    clock.jump(1)
    choose(later, preset="club")
    for party in (later, earlier):
        members.merge(party.users[0], joy)
    assert [last["house_rules"] for last in personal_data(joy)["last_settings"]] == [CLUB]
    members.delete(joy)
    assert not LastSettings.objects.exists()
