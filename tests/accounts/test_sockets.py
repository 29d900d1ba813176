import pytest
from channels.layers import channel_layers
from channels.testing import WebsocketCommunicator

from accounts import members
from accounts.signals import sessions_ended
from games.live.database_threads import in_thread
from lobby.live import sign_outs
from lobby.live.routing import websocket_application
from tests.support.matches import Party
from tests.support.members import PASSWORD, create_member, post_sign_in, post_sign_up
from tests.support.sockets import Socket, signed_in

NEW = {"oldpassword": PASSWORD, "password1": "three red jokers", "password2": "three red jokers"}


@pytest.fixture
async def party(transactional_db):
    return await in_thread(lambda: Party(connected=False).start())


@pytest.fixture
async def tab(party):
    """Opens a socket with a test client's cookie, and waits to be let in or turned away."""
    sockets, code = [], await in_thread(lambda: party.room.code)

    async def open_tab(browser):
        cookie = f"meldhall_session={browser.cookies['meldhall_session'].value}".encode()
        headers = [(b"host", b"localhost"), (b"origin", b"http://localhost"), (b"cookie", cookie)]
        socket = Socket(WebsocketCommunicator(websocket_application, f"/ws/r/{code}/", headers))
        sockets.append(socket)
        await socket.communicator.connect(timeout=10)
        await socket.until("match", "close")
        return socket

    yield open_tab
    for socket in sockets:
        await socket.communicator.disconnect(timeout=10)
    await channel_layers["default"].flush()


@pytest.fixture
async def devices(party):
    member = await in_thread(members.sign_up, party.users[0], "Ana", PASSWORD)
    return [await in_thread(signed_in, member) for _ in range(2)]


@pytest.mark.parametrize(("enter", "name"), [(post_sign_in, "Joy"), (post_sign_up, "Kim")])
async def test_a_guests_tab_reconnects_to_the_same_seat(party, tab, enter, name):
    await in_thread(lambda: create_member("Joy", password=PASSWORD))
    browser, friend = [await in_thread(signed_in, user) for user in party.users]
    before, watching = await tab(browser), await tab(friend)
    await in_thread(enter, browser, name)
    assert (await before.until("close"))["code"] == 4000
    after = await tab(browser)
    assert after.latest["match"]["round"] == before.latest["match"]["round"]
    await watching.until("match", where=lambda view: view["seats"][0]["name"] == name)


async def test_the_rooms_news_alone_reconnects_a_merged_guest(party, tab):
    socket = await tab(await in_thread(signed_in, party.users[0]))
    sessions_ended.disconnect(sign_outs.close_sockets)
    try:
        await in_thread(lambda: members.merge(party.users[0], create_member("Joy")))
    finally:
        sessions_ended.connect(sign_outs.close_sockets)
    assert (await socket.until("close"))["code"] == 4000


async def test_signing_out_closes_only_that_browsers_sockets(devices, tab):
    here, there = [await tab(device) for device in devices]
    await in_thread(devices[0].post, "/account/sign-out/")
    await here.until("close")
    assert (await tab(devices[0])).latest["close"]["code"] == 4403
    assert (await there.ask("back"))["type"] == "ack"


@pytest.mark.parametrize(
    ("path", "fields", "let_back_in"),
    [
        ("/account/password/", NEW, [True, False]),
        ("/account/delete/", {"password": PASSWORD}, [False, False]),
    ],
)
async def test_a_new_password_or_deletion_closes_every_socket(
    devices, tab, path, fields, let_back_in
):
    sockets = [await tab(device) for device in devices]
    await in_thread(devices[0].post, path, fields)
    for socket in sockets:
        await socket.until("close")
    assert ["match" in (await tab(device)).latest for device in devices] == let_back_in
