"""A place is tied to its seat by a key, and having left is the seat's to say."""

from importlib import import_module

import pytest
from django.apps import apps

from games import actions
from lobby.models import Player
from tests.support.matches import Party

pytestmark = pytest.mark.django_db


def seat_numbers(party):
    return [player.seat and player.seat.number for player in party.room.players.all()]


def test_the_deal_ties_each_place_to_a_seat_and_the_lobby_unties_it():
    party = Party(2, rivals=1).start()
    assert seat_numbers(party) == [0, 1, 2]
    for who in (0, 1):
        party.send(who, "finish", agree=True)
    party.send(0, "reopen")
    assert seat_numbers(party) == [None] * 3


def test_the_room_shows_a_seat_that_the_match_marks_as_left(django_capture_on_commit_callbacks):
    party = Party().start()
    version = party.room.version
    with django_capture_on_commit_callbacks(execute=True):
        actions.set_left(party.match.id, party.users[1].id, left=True)
    assert [player.left for player in party.room.players.all()] == [False, True]
    assert party.room.version > version


def test_coming_back_after_the_end_leaves_the_record_as_it_was():
    party = Party().start()
    party.send(1, "leave")
    party.send(0, "finish", agree=True)
    party.send(1, "back")
    assert [player.left for player in party.room.players.all()] == [False, False]
    assert [seat.left for seat in party.match.seats.all()] == [False, True]


def test_the_migration_ties_a_running_match_by_order():
    party = Party(2, rivals=2).start()
    Player.objects.update(seat=None)
    import_module("lobby.migrations.0008_tie_players_to_seats").tie(apps, None)
    assert seat_numbers(party) == [0, 1, 2, 3]
