import unicodedata
from uuid import uuid4

import pytest
from django.test import Client

from games.live.database_threads import in_thread
from lobby import codes
from lobby.models import Room
from lobby.views import guessing
from tests.support.matches import Party
from tests.support.sockets import Socket, signed_in

WRONG = "ACDE3479"


@pytest.fixture
def network(db, monkeypatch):
    monkeypatch.setattr(guessing, "WINDOW_SECONDS", 10**9)
    return {"REMOTE_ADDR": uuid4().hex}


def use_up(network):
    for number in range(guessing.WRONG_CODES):
        path = ("/r/{}/", "/join/?code={}")[number % 2].format(codes.new_code())
        assert Client().get(path, **network).status_code == 404


def test_past_the_limit_a_right_code_looks_like_a_wrong_one(network, client):
    real = Party(1).room.code
    use_up(network)
    for code in (real, real.lower(), WRONG):
        for ask, path in [
            (client.get, f"/r/{code}/"),
            (client.head, f"/r/{code}/"),
            (client.post, f"/r/{code}/"),
            (client.get, f"/join/?code={code}"),
        ]:
            refused = ask(path, **network)
            assert (refused.status_code, int(refused["Retry-After"]) > 0) == (429, True)
    assert "wrong room codes" in refused.text
    assert client.get(f"/r/{real}/", REMOTE_ADDR=uuid4().hex).status_code == 200


def test_a_guesser_locks_nobody_out_of_their_own_room_or_a_public_one(network, client):
    party = Party(1)
    player, path = signed_in(party.users[0]), party.room.get_absolute_url()
    Room.objects.update(former_code=WRONG)
    use_up(network)
    assert player.get(path, **network).status_code == 200
    assert player.get(f"/r/{WRONG}/", **network).url == path
    Room.objects.update(private=False)
    assert client.get(path, **network).status_code == 200


def test_right_codes_and_text_that_is_no_code_cost_nothing(network, client, monkeypatch):
    monkeypatch.setattr(guessing, "WRONG_CODES", 1)
    path = Party(1).room.get_absolute_url()
    for _ in range(3):
        assert client.get("/join/?code=hello", **network).status_code == 404
        assert client.get(path, **network).status_code == 200


@pytest.mark.parametrize(("page", "status"), [("claim", 200), ("standings", 404)])
def test_the_other_pages_tell_a_stranger_nothing(db, page, status):
    party, stranger = Party(1), signed_in(Party(1).users[0])
    Room.objects.filter(pk=party.room_id).update(keeper=party.users[0])
    real, wrong = (stranger.get(f"/r/{code}/{page}/") for code in (party.room.code, WRONG))
    assert (real.status_code, wrong.status_code) == (status, status)
    assert real.text.replace(party.room.code, WRONG) == wrong.text


async def test_the_socket_tells_a_stranger_nothing(transactional_db):
    for code in (await in_thread(lambda: Party(1).room.code), WRONG):
        socket = await Socket.dial(code, None)
        await socket.until("close")
        assert socket.frames == [{"type": "close", "code": 4403}]
        await socket.communicator.disconnect()


def test_a_long_run_of_accents_is_never_normalised_whole(monkeypatch):
    lengths, normalize = set(), unicodedata.normalize

    def measured(form, text):
        lengths.add(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measured)
    assert codes.read_code("a" + "\u0301\u0316" * 30_000 + f" /r/{WRONG}/") == WRONG
    assert lengths == {1}
