"""A club night's pages, through the forms that they show."""

import json
from uuid import uuid4

import pytest
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from games.models import Seat
from lobby.actions import presence
from lobby.events import actions
from lobby.models import Event, EventTable
from lobby.views import guessing
from tests.support.members import create_member, user_of
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db


class Night:
    def __init__(self, players=0, **settings):
        self.organiser = create_member(f"Olive {Event.objects.count()}")
        self.desk = signed_in(self.organiser)
        terms = {"name": "Fridays", "game": "tile-rummy", "turn_seconds": 60}
        self.event = actions.create(self.organiser, terms | settings)
        self.url = self.event.get_absolute_url()
        self.players = [actions.join(self.event.id, None, f"Player {n}") for n in range(players)]

    def command(self, client=None, **fields):
        headers = {"Accept": "application/json"}
        return (client or self.desk).post(f"{self.url}command/", fields, headers=headers)

    def table(self):
        return EventTable.objects.filter(stage__event=self.event).first()


def untouched(form):
    return {field.name: field.value() for field in form if field.value()}


@pytest.mark.parametrize("family", ["tile-rummy", "rumbaroo"])
def test_a_member_creates_one_night_with_each_preset(client, family):
    url = f"/events/new/?game={family}"
    assert client.get(url).url.startswith("/account/sign-in/")
    client.force_login(create_member("Olive"))
    form = client.get(url).context["form"]
    for preset, values in form.presets():
        fields = untouched(form) | json.loads(values) | {"name": "Fridays", "form_key": uuid4()}
        first, resent = client.post(url, fields), client.post(url, fields)
        event = Event.objects.get(form_key=fields["form_key"])
        assert first.url == resent.url == event.get_absolute_url()
        assert (event.rules.family, event.house_rules) == (family, preset.rules)
        assert event.round_limit == preset.settings.get("rounds")


def test_a_refused_form_keeps_what_was_chosen():
    client = signed_in(create_member("Olive"))
    fields = untouched(client.get("/events/new/").context["form"])
    refused = client.post("/events/new/", fields | {"name": " ", "stage_count": "7"})
    assert "Give the club night a name." in refused.text
    assert 'name="stage_count" value="7" checked' in refused.text
    assert client.post("/events/new/", fields | {"name": "A", "length": "{"}).status_code == 400
    assert not Event.objects.exists()


def test_only_a_post_with_a_free_name_makes_a_guest(client):
    night = Night(1)
    assert "Join the club night" in client.get(night.url).text
    refused = client.post(night.url, {"name": "player 0"})
    assert "has that name" in refused.text
    assert user_of(client) is None
    page = client.post(night.url, {"name": "<i>Ana"}, follow=True).text
    assert "You are in, <bdi>&lt;i&gt;Ana" in page
    assert "<i>Ana" not in page + night.desk.get(night.url).text
    assert night.url in client.get("/").text


def test_only_an_organiser_has_the_desk(client):
    night = Night(2)
    player = signed_in(night.players[0])
    for other in (client, player):
        assert 'id="desk"' not in other.get(night.url).text
        assert night.command(other, start=1).json()["error"]
    assert not night.event.stages.exists()
    for odd in ({}, {"start": "-1"}, {"start": "9" * 30}, {"announce": "Hi", "form_key": "x"}):
        assert night.command(**odd).json()["error"] == "That is not one of the choices."
    night.command(start=1)
    table = night.table()
    fields = {"points-0": "5", "points-1": "\N{MINUS SIGN}5", "reason": "On paper"}
    player.post(f"{night.url}tables/{table.id}/", fields)
    assert night.table().state == "playing"
    assert player.get(f"{night.url}seat/").json() == {"table": table.room.get_absolute_url()}
    assert client.get(f"{night.url}seat/").json() == {"table": None}
    night.desk.post(f"{night.url}tables/{table.id}/", fields)
    assert [chair.points for chair in table.chairs.all()] == [5, -5]
    assert "On paper" in client.get(night.url).text


def test_the_desk_swaps_pauses_admits_withdraws_shares_and_finishes(client):
    night = Night(2)
    night.command(draw=1)
    first, second = night.table().chairs.values_list("entrant", flat=True)
    night.command(swap=Event.objects.get().version, entrant_a=first, entrant_b=second)
    assert night.table().chairs.first().entrant_id == second
    night.command(start=1)
    assert "Waiting to be admitted" in client.post(night.url, {"name": "Lee"}, follow=True).text
    late = night.event.entrants.last().id
    deputy = signed_in(create_member("Dee"))
    night.command(share_role="Dee")
    for fields, shown in [
        ({"pause": ""}, "Paused by the organiser"),
        ({"resume": ""}, "is being played"),
        ({"admit": late}, "You are in"),
        ({"withdraw": late}, "You are withdrawn"),
        ({"finish": ""}, "Finished"),
    ]:
        assert night.command(deputy, **fields).status_code == 200
        assert shown in client.get(night.url).text


def test_a_poll_is_empty_and_cheap_until_a_table_moves_on(client, django_assert_max_num_queries):
    night = Night(4)
    night.command(start=1)
    poll = f"{night.url}live/?state={client.get(night.url).context['board'].state}"
    with django_assert_max_num_queries(3):
        assert client.get(poll).status_code == 204
    Seat.objects.filter(number=1).update(total=4321)
    assert "4321" in client.get(poll).text


def test_a_page_costs_the_same_queries_for_any_number_of_players():
    def cost(night):
        night.command(start=1)
        night.command(call_time=1)
        night.command(start=2)
        with CaptureQueriesContext(connection) as queries:
            assert "Stage 2 of 3 is being played" in night.desk.get(night.url).text
        return len(queries)

    assert cost(Night(2)) == cost(Night(9))


def test_with_same_deals_no_page_gives_a_way_into_a_deal(client):
    night = Night(4, table_size=2, same_deals=True)
    night.command(start=1)
    Seat.objects.update(total=98765)
    table = night.table()
    hidden = [table.match.deal_key, str(table.match_id), table.room.code, "98765"]
    for path in ("", "live/", "screen/", "screen/live/", "standings.csv"):
        for viewer in (client, night.desk):
            page = viewer.get(night.url + path)
            assert page.status_code == 200
            assert [secret for secret in hidden if secret in page.text] == []


def test_guessing_codes_shuts_out_strangers_but_not_players(client, monkeypatch):
    monkeypatch.setattr(guessing, "WRONG_CODES", 1)
    monkeypatch.setattr(guessing, "WINDOW_SECONDS", 10**10)
    night = Night(1)
    assert client.get("/e/ACDE3479/").status_code == 404
    assert Client().get(night.url).status_code == 429
    assert signed_in(night.players[0]).get(night.url).status_code == 200
    assert night.desk.get(f"{night.url}screen/").status_code == 200


def test_the_desk_offers_to_withdraw_a_no_show_before_the_next_stage():
    night = Night(3)
    absent, *came = night.players
    night.command(start=1)
    for user in came:
        presence.arrive(night.table().room_id, user.id, uuid4())
    night.command(call_time=1)
    night.command(draw=2)
    entrant = absent.entries.get()
    page = night.desk.get(night.url)
    assert page.context["board"].forfeiters == [entrant]
    assert f'id="drop-{entrant.id}" form="commands" name="withdraw"' in page.text
    night.command(withdraw=entrant.id)
    assert 'id="drop-' not in night.desk.get(night.url).text
