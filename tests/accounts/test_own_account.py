import pytest

from accounts import members
from accounts.guests import create_guest
from accounts.models import User
from lobby.models import Room
from tests.support.matches import Party
from tests.support.members import PASSWORD, create_member, post_sign_in, post_sign_up, user_of
from tests.support.sockets import signed_in

POSITION = {"hands": [["R1", "R2", "R3"], ["B13"]], "pool": ["Y1", "Y2"]}


@pytest.fixture
def party(db):
    """Two members, with one rated match behind them and another under way."""
    party = Party()
    party.users = [
        members.sign_up(user, user.name, PASSWORD, f"{user.name.lower()}@example.com")
        for user in party.users
    ]
    party.start(POSITION).match.seats.filter(number=0).update(total=5)  # 0-0 would not count.
    for who in (0, 1):
        party.move(who, {"do": "draw"})
        party.send(who, "finish", agree=True)
    party.start(POSITION).move(0, {"do": "draw"})
    return party


@pytest.mark.parametrize("page", ["", "e-mail/", "data/", "delete/", "password/"])
def test_the_pages_are_for_members(db, client, page):
    for browser in (client, signed_in(create_guest("Ana"))):
        assert browser.post(f"/account/{page}").url.startswith("/account/sign-in/?next=")
    member = create_member("Ben", password=PASSWORD)
    assert signed_in(member).get(f"/account/{page}").status_code == 200


def test_a_new_name_reaches_the_table_and_stays_text(party, client):
    version = party.match.version
    page = signed_in(party.users[0]).post("/account/", {"name": " <b>Nana "}, follow=True)
    assert "&lt;b&gt;Nana" in page.text
    assert "<b>" not in page.text
    assert party.match.version > version
    assert party.view(1)["seats"][0]["name"] == "<b>Nana"
    post_sign_in(client, "Ana")
    assert user_of(client) == party.users[0]


@pytest.mark.parametrize(
    ("typed", "password", "kept"),
    [
        ("NEW@example.com", PASSWORD, "new@example.com"),
        ("", PASSWORD, ""),
        ("new@example.com", "wrong", "ana@example.com"),
        ("Ben@example.com", PASSWORD, "ana@example.com"),
    ],
)
def test_a_new_address_needs_the_password_and_must_be_free(party, typed, password, kept):
    browser = signed_in(party.users[0])
    browser.post("/account/e-mail/", {"email": typed, "password": password})
    assert user_of(browser).email == kept


def test_the_download_has_ones_own_record_and_nothing_of_a_round_in_progress(party):
    response = signed_in(party.users[0]).get("/account/data/")
    data = response.json()
    finished, running = data["matches"]
    assert data["account"]["email"] == "ana@example.com"
    assert [move["sequence"] for move in finished["rounds"][0]["your_moves"]] == [1]
    assert [rating["matches"] for rating in data["ratings"]] == [1]
    assert [change["match"] for change in data["rating_changes"]] == [finished["id"]]
    assert [room["code"] for room in data["rooms"]] == [party.room.code]
    assert running["rounds"] == []
    for secret in (party.round.seed, "ben@example.com", party.users[0].password):
        assert secret not in response.text


def test_deleting_leaves_the_others_history_under_no_name(party, client):
    ana, ben = party.users
    members.merge(create_guest("Ana at work"), ana)
    Room.objects.update(keeper=ana, name="Ana’s table")
    here, there = signed_in(ana), signed_in(ana)
    assert "not your password" in here.post("/account/delete/", {"password": "wrong"}).text
    assert here.post("/account/delete/", {"password": PASSWORD}).url == "/"
    assert (user_of(here), user_of(there)) == (None, None)
    stored = User.objects.exclude(pk=ben.pk)
    assert set(stored.values_list("display_name", "email", "is_active")) == {
        ("Former member", "", False)
    }
    assert [seat.match.seats.first().name for seat in ben.seats.all()] == ["Former member"] * 2
    assert party.view(1)["seats"][0]["presence"] == "left"
    assert (party.room.keeper, party.room.name, party.room.host.user) == (ben, "Ana’s table", ben)
    post_sign_up(client, "Ana", "ana@example.com")
    assert not user_of(client).seats.exists()


def test_guessing_the_password_at_an_open_browser_is_limited(party):
    browser = signed_in(party.users[0])
    for _ in range(5):
        browser.post("/account/delete/", {"password": "wrong"})
    assert browser.post("/account/delete/", {"password": PASSWORD}).status_code == 429
