"""Our own SQL gives what the ORM gives, on whichever database the suite runs."""

from datetime import timedelta

import pytest
from django.db import connection, transaction
from django.forms.models import model_to_dict
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import User
from games.actions.locked_match import locked_match
from games.models import Match, Move, Round, Seat
from games.play import queries, rows
from lobby.models import Room
from tests.support.matches import Party

pytestmark = pytest.mark.django_db


def columns(row):
    values = {field.attname: getattr(row, field.attname) for field in row._meta.fields}
    return {name: (type(value), value) for name, value in values.items()}


@pytest.fixture
def party():
    party = Party(2, "big-red", rivals=1).start({"hands": [["R1"], ["B1"], ["G1"]], "pile": ["Y9"]})
    party.move(0, {"do": "draw"})
    return party


@pytest.mark.parametrize("model", [Match, Seat, Round, Move, User, Room])
def test_a_row_reads_as_through_the_orm(party, model):
    rows = list(model.objects.all())
    assert rows
    for row in rows:
        assert columns(queries.get(model, id=row.pk)) == columns(row)


def test_filters_match_as_through_the_orm(party):
    match = party.match.id
    for ours, theirs in [
        ({"match": match, "number": [0, 2]}, {"match": match, "number__in": [0, 2]}),
        ({"number": []}, {"number__in": []}),
        ({"rival_name": "' OR 1=1 --"}, {"rival_name": "' OR 1=1 --"}),
    ]:
        assert set(queries.select(Seat, **ours)) == set(Seat.objects.filter(**theirs))
    with pytest.raises(Seat.DoesNotExist):
        queries.get(Seat, number=9)


def test_columns_that_are_left_out_are_deferred(party):
    row = queries.get(Round, only=("state", "id"), id=party.round.pk)
    assert row.get_deferred_fields() == Round.objects.only("state").get().get_deferred_fields()
    assert row.seed == party.round.seed


def test_an_update_stores_the_named_columns_or_all(party):
    match = party.match
    match.remaining, match.deadline = timedelta(days=3, microseconds=7), timezone.now()
    match.held, match.turn_seconds = True, 3 * 86400
    queries.update(match, ["held"])
    assert (party.match.held, party.match.remaining) == (True, None)
    queries.update(match)
    assert columns(party.match) == columns(match)


def test_an_insert_stores_what_the_orm_would(party):
    values = {"round": party.round, "events": [{"é": None}], "body": None, "version": 1}
    values["made_at"] = timezone.now()
    queries.insert(Move(sequence=50, **values))
    Move.objects.create(sequence=51, **values)
    ours, theirs = Move.objects.filter(sequence__gte=50, body__isnull=True)
    assert model_to_dict(ours, exclude=["id", "sequence"]) == model_to_dict(
        theirs, exclude=["id", "sequence"]
    )


def test_a_lock_is_the_orms(party):
    key = party.match.id
    with transaction.atomic(), CaptureQueriesContext(connection) as sent:
        queries.get(Match, id=key, lock=True)
        list(Match.objects.select_for_update(no_key=True).filter(id=key))
    ours, theirs = (one["sql"].partition(" FOR ")[2] for one in sent)
    assert ours == theirs


def test_a_match_reads_whole_as_through_the_orm(party):
    with locked_match(party.match.id) as snapshot:
        assert columns(snapshot.match) == columns(party.match)
        assert columns(snapshot.round) == columns(party.round)
        for ours, theirs in zip(snapshot.seats, party.match.seats.all(), strict=True):
            assert columns(ours) == columns(theirs)
            assert ours.user == theirs.user
            assert ours.user is None or columns(ours.user) == columns(theirs.user)


def test_a_change_is_noticed_once_and_so_is_its_undoing(party):
    match = queries.get(Match, id=party.match.id)
    assert rows.take_changes(match) == ()
    for held in (True, False):
        match.held = held
        assert rows.take_changes(match) == ("held",)
        assert rows.take_changes(match) == ()
