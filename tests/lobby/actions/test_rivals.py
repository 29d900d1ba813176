import pytest

from accounts.models import User
from games.engine.refusal import Refusal
from games.models import Match
from lobby.actions import claims, rooms
from tests.support.matches import Party

pytestmark = pytest.mark.django_db


def test_one_tap_deals_a_visitor_in_with_no_clock(client):
    assert client.post("/play/tile-rummy/").url.startswith("/r/")
    match = Match.objects.get()
    assert (match.turn_seconds, match.target) == (None, 100)
    assert [seat.rival for seat in match.seats.all()] == ["", "medium", "medium"]
    assert "Resume" in client.get("/").text


def test_the_choices_are_remembered_for_each_game(client):
    chosen = {"game": "big-red", "rivals": 3, "strength": "hard", "target": "none"}
    client.post("/play/rumbaroo/", {**chosen, "turn_seconds": 60})
    assert 'value="big-red" checked' in client.get("/").text
    client.post("/play/rumbaroo/")
    client.post("/play/tile-rummy/")
    _, again, other = Match.objects.order_by("started_at")
    assert (again.game, again.target, again.turn_seconds) == ("big-red", None, 60)
    assert [seat.rival for seat in again.seats.all()] == ["", "hard", "hard", "hard"]
    assert other.seats.count() == 3


@pytest.mark.parametrize(
    ("family", "choice"),
    [
        ("chess", {}),
        ("rumbaroo", {"game": "tile-rummy"}),
        ("rumbaroo", {"target": 100}),
        ("rumbaroo", {"rivals": 4}),
        ("tile-rummy", {"rivals": 6}),
        ("tile-rummy", {"strength": ""}),
    ],
)
def test_a_choice_that_is_not_offered_deals_nothing(client, family, choice):
    assert client.post(f"/play/{family}/", choice).status_code == 400
    assert not User.objects.exists()


def test_the_timer_follows_the_company_until_the_host_picks_one():
    party = Party(1, rivals=1)
    assert party.room.turn_seconds is None
    rooms.join(party.room_id, None, "Ben")
    assert party.room.turn_seconds == 120
    party.send(0, "configure", turn_seconds=60)
    party.send(0, "remove", player=party.room.players.last().id)
    assert party.room.turn_seconds == 60


def test_the_host_seats_rivals_and_a_friend_comes_before_one():
    party = Party(2, rivals=4)
    with pytest.raises(Refusal, match="not_host"):
        party.send(1, "seat_rival", strength="easy")
    with pytest.raises(Refusal, match="full"):
        party.send(0, "seat_rival", strength="easy")
    party.send(0, "seat_rival", strength="easy", player=party.room.players.all()[2].id)
    rooms.join(party.room_id, None, "Cy")
    assert [(player.name, player.rival) for player in party.room.players.all()] == [
        ("Ana", ""),
        ("Ben", ""),
        ("Pip", "easy"),
        ("Juno", "hard"),
        ("Moss", "hard"),
        ("Cy", ""),
    ]


def test_rivals_keep_no_room_open():
    party = Party(1, rivals=2)
    party.send(0, "leave")
    assert party.room.closed_at


def test_the_host_hands_a_rivals_seat_to_a_late_friend():
    party = Party(2, rivals=1).start()
    party.users.append(claims.claim_seat(party.room_id, None, party.room.players.last().id, "Cy"))
    answer = {"claim": party.users[2].claims.get().id, "agree": True}
    with pytest.raises(Refusal, match="not_host"):
        party.send(1, "answer_claim", **answer)
    party.send(0, "answer_claim", **answer)
    party.connect(2)
    view = party.view(2)
    assert (view["you"], view["seats"][2]["name"], view["seats"][2]["rival"]) == (2, "Cy", None)


def test_someone_alone_has_their_rematch_at_once():
    party = Party(1, rivals=2).start()
    first = party.match
    party.send(0, "finish", agree=True)
    party.send(0, "rematch")
    assert (party.match != first, party.match.seats.count()) == (True, 3)
