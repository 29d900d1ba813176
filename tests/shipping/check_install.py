"""Meldhall, installed into a new virtual environment, serves a game with no checkout near.

This installs packages, so it runs only when named: `scripts/test tests/shipping/check_install.py`.
It builds the wheel, unless INSTALL_FROM names something else for pip, such as a git URL.
"""

import json
import os
import re
import subprocess
import sys
from pathlib import Path

import polib
import pytest

from tests.shipping.playing import make_a_move
from tests.shipping.printed import Terminal, make_the_admin, reset_the_admins_password
from tests.support.servers import Server
from tests.support.visitor import Visitor, next_message

ROOT = Path(__file__).parents[2]


def pip(*arguments):
    quietly = ["--quiet", "--disable-pip-version-check"]
    subprocess.run([sys.executable, "-m", "pip", *quietly, *arguments], check=True)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("installed")
    source = os.environ.get("INSTALL_FROM")
    if not source:
        pip("wheel", "--no-deps", "--wheel-dir", folder, ROOT)
        (source,) = folder.glob("*.whl")
    venv = folder / "venv"
    subprocess.run([sys.executable, "-m", "venv", "--without-pip", venv], check=True)
    pip("--python", venv, "install", "--no-compile", "-c", ROOT / "constraints.txt", source)

    class Installed(Server):
        def command(self):
            return [str(venv / "bin/meldhall"), *super().command()[1:]]

    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        patch.delenv("PYTHONPATH", raising=False)
        # With no gettext, nor any other program of this machine's.
        with Installed(folder / "data", env={"PATH": str(venv / "bin")}) as running:
            yield running
    assert "Traceback" not in running.output()


async def test_a_game_can_be_played(server):
    host, friend = Visitor(server), Visitor(server)
    room = host.open_room()
    friend.join(room, "Bea")
    assert host.get(room).status == 200
    async with host.socket(room) as first, friend.socket(room) as second:
        await next_message(first, "room", lambda view: all(p["present"] for p in view["players"]))
        await first.send(json.dumps({"type": "start", "id": "start"}))
        assert len((await make_a_move([first, second]))["round"]["play"]["hand"]) == 14


def test_every_static_file_is_served(server):
    visitor = Visitor(server)
    prefix = re.search(r"/static/\w+/", visitor.get("/").body.decode())[0]
    files = [file for file in (ROOT / "static").rglob("[!.]*") if file.is_file()]
    assert files
    for file in files:
        reply = visitor.get(prefix + file.relative_to(ROOT / "static").as_posix())
        assert (reply.status, reply.body) == (200, file.read_bytes()), file


def test_german_is_spoken_with_nothing_compiled(server):
    def german(domain, english):
        words = polib.pofile(ROOT / f"locale/de/LC_MESSAGES/{domain}.po").find(english).msgstr
        assert words not in ("", english)
        return words

    visitor = Visitor(server, headers={"Accept-Language": "de"})
    page = visitor.get("/").body.decode()
    assert german("django", "Sign in") in page
    script = visitor.get(re.search(r'/static/\w+/words/[^"]+', page)[0]).body.decode()
    assert german("djangojs", "Copied") in script


def test_the_printed_commands_lead_to_the_admin_with_its_styles(server, tmp_path):
    assert server.command()[0] in server.output()
    make_the_admin(server, Terminal(tmp_path))
    owner = reset_the_admins_password(server, Terminal(tmp_path))

    page = owner.get("/admin/")
    assert page.status == 200
    styles = re.findall(r'"(/static/\w+/admin/[^"]+)"', page.body.decode())
    assert {owner.get(path).status for path in styles} == {200}
