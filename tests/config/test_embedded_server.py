import gzip
import re
import signal
import subprocess
import sys

import pytest
from websockets.exceptions import ConnectionClosed

from config.command.network import lan_addresses
from tests.support.migrated import copy_migrated_database
from tests.support.processes import free_port, wait_until
from tests.support.servers import Server, environment, run_meldhall
from tests.support.visitor import Visitor, next_message

pytestmark = pytest.mark.slow

PUBLIC = "https://play.example.com"
SWEEPS = "from games.models import Heartbeat; print(Heartbeat.objects.count())"


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    options = ("--lan", "--public-url", "Play.Example.com:443/")
    with Server(tmp_path_factory.mktemp("data"), *options, from_nothing=True) as running:
        yield running


def test_it_says_how_it_runs_and_where_to_find_it(server):
    said = server.output()
    assert "running embedded" in said
    assert server.url in said
    assert f"{PUBLIC}\n" in said
    assert "█" in said or "\x1b[7m" in said, "no QR code"


@pytest.mark.parametrize(
    "tunnel",
    [{"Host": "play.example.com"}, {"X-Forwarded-Proto": "https"}],
    ids=["Host kept", "Host rewritten"],
)
async def test_a_friend_plays_through_a_tunnel_with_secure_cookies(server, tunnel):
    friend = Visitor(server, PUBLIC, tunnel)
    room = friend.open_room()
    assert friend.cookies["meldhall_csrf"]["secure"]
    assert friend.cookies["meldhall_session"]["secure"]
    async with friend.socket(room) as socket:
        assert (await next_message(socket, "room"))["players"]


def test_loopback_and_the_lan_work_meanwhile_with_plain_cookies(server):
    for address in ["127.0.0.1", "localhost", *lan_addresses()]:
        host = f"{address}:{server.port}"
        visitor = Visitor(server, f"http://{host}", {"Host": host})
        room = visitor.open_room()
        assert not visitor.cookies["meldhall_session"]["secure"]
        assert f"{PUBLIC}{room}".encode() in visitor.get(room).body


def test_an_unknown_host_is_refused_with_advice(server):
    assert Visitor(server).get("/", {"Host": "other.example.com"}).status == 400
    assert "'other.example.com'. If that is your address" in server.output()
    assert "Traceback" not in server.output()


def test_pages_and_static_files_are_compressed(server):
    visitor = Visitor(server, headers={"Accept-Encoding": "gzip"})
    page = gzip.decompress(visitor.get("/").body).decode()
    stylesheet = visitor.get(re.search(r"/static/[0-9a-f]{12}/[^\"]+\.css", page)[0])
    assert gzip.decompress(stylesheet.body)
    assert "immutable" in stylesheet.headers["Cache-Control"]
    assert "synchronous iterators" not in server.output()


async def test_a_socket_takes_64_kib_and_no_more(server):
    visitor = Visitor(server)
    async with visitor.socket(visitor.open_room()) as socket:
        await socket.send('{"type": "ping"}'.ljust(64 * 1024))
        await next_message(socket, "pong")
        await socket.send('{"type": "ping"}'.ljust(64 * 1024 + 1))
        with pytest.raises(ConnectionClosed):
            await next_message(socket, "pong")


def test_a_second_server_cannot_share_the_folder(server):
    second = run_meldhall(server.data_dir, "--port", str(free_port()))
    assert second.returncode == 1
    assert "Another Meldhall is already using" in second.stderr


def test_both_ways_to_manage_see_the_servers_data(server, tmp_path, pytestconfig):
    code = Visitor(server).open_room().split("/")[-2]
    query = f"print(Room.objects.filter(code={code!r}).count())"
    arguments = ["shell", "-c", query, "--data-dir", str(server.data_dir)]
    assert run_meldhall(tmp_path, "manage", *arguments).stdout.split()[-1] == "1"
    by_script = subprocess.check_output(
        [sys.executable, pytestconfig.rootpath / "manage.py", *arguments], env=environment(tmp_path)
    )
    assert by_script.split()[-1] == b"1"


async def test_a_guest_keeps_their_seat_over_a_crash_and_ctrl_c_stops_quietly(tmp_path):
    with Server(tmp_path) as server:
        guest = Visitor(server)
        room = guest.open_room()
        server.kill()
        server.start()
        async with guest.socket(room) as socket:
            await next_message(socket, "welcome")
            server.stop(signal.SIGINT)
        assert server.process.returncode == 0
        assert server.output().endswith("Press Ctrl-C to stop.\n")


class PlainDaphne(Server):
    def command(self):
        return [sys.executable, "-m", "daphne", "-p", str(self.port), "config.asgi:application"]

    def ready_lines(self):
        return ["Listening on TCP address"]


def test_importing_the_application_starts_nothing_but_plain_daphne_sweeps_and_locks(tmp_path):
    daphne = PlainDaphne(tmp_path, env={"MELDHALL_DEBUG": "1"})
    copy_migrated_database(tmp_path / "meldhall.sqlite3")
    assert daphne.shell(f"import config.asgi, time; time.sleep(1); {SWEEPS}") == "0"
    assert not (tmp_path / "server.lock").exists()
    with daphne:
        wait_until(lambda: daphne.shell(SWEEPS) == "1", "the first sweep")
        second = subprocess.run(
            PlainDaphne(tmp_path).command(),
            env=environment(tmp_path),
            capture_output=True,
            timeout=60,
            check=False,
        )
        assert second.returncode == 1
        assert b"Another Meldhall is already using" in second.stderr
