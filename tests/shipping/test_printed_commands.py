"""Every command that Meldhall prints works as printed."""

import shlex
import subprocess
import sys

import pytest

from config import invocation
from tests.shipping.printed import (
    Terminal,
    make_the_admin,
    printed,
    reset_command,
    reset_the_admins_password,
)
from tests.shipping.sites import Site
from tests.support.processes import wait_until
from tests.support.servers import Server, run_meldhall
from tests.support.visitor import Visitor

pytestmark = pytest.mark.slow


@pytest.fixture
def terminal(tmp_path):
    return Terminal(tmp_path / "terminal")


def test_the_host_makes_an_admin_and_resets_a_password(tmp_path, terminal, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with Server(tmp_path / "unused", "--data-dir", "Sam's $games") as server:
        assert f"{server.url}/admin/" in server.output()
        make_the_admin(server, terminal)
        owner = reset_the_admins_password(server, terminal)
        assert owner.get("/admin/").status == 200
        assert b'href="/admin/"' in owner.get("/").body
        assert b'href="/admin/"' not in Visitor(server).get("/").body
    assert not list(terminal.home.iterdir())
    assert not (tmp_path / "unused").exists()


def test_a_key_in_the_environment_is_named_but_never_shown(tmp_path, terminal):
    with Server(tmp_path / "site", env={"SECRET_KEY": "hush"}) as server:
        assert "this server's SECRET_KEY" in server.output()
        make_the_admin(server, terminal)
        without = terminal.type(reset_command(server).replace(" NAME ", " owner "))
        assert "another SECRET_KEY" in without.stderr
        reset_the_admins_password(server, Terminal(terminal.home, SECRET_KEY="hush"))
        assert "hush" not in server.output() + reset_command(server)


def test_the_commands_of_the_full_stack(tmp_path, terminal, empty_stack_env):
    terminal.run(printed(Site(tmp_path, empty_stack_env).refusal("clearsessions"), "migrate"))
    with Server(tmp_path, "web", env=empty_stack_env) as server:
        make_the_admin(server, terminal)
        assert "Set DATABASE_URL and REDIS_URL" in terminal.type(reset_command(server)).stderr
        reset_the_admins_password(server, Terminal(terminal.home, **empty_stack_env))
        for name in ("worker", "beat"):
            line, log = printed(server.output(), name), tmp_path / name
            with (
                log.open("w") as file,
                subprocess.Popen(
                    ["/bin/sh", "-c", f"exec env {line}"], env=terminal.env, stdout=file
                ) as process,
            ):
                try:
                    wait_until(lambda log=log: "is running" in log.read_text(), name)
                finally:
                    process.terminate()
    assert not (tmp_path / "meldhall.sqlite3").exists()


@pytest.mark.parametrize("command", ["createsuperuser", "reset_password Sam", "rebuild_ratings"])
def test_a_folder_with_no_site_is_not_made(tmp_path, command):
    assert "There is no site in" in Site(tmp_path / "typo").refusal(*command.split())
    assert not (tmp_path / "typo").exists()


def test_the_way_to_make_a_site_and_to_migrate_one(tmp_path, terminal):
    site = Site(tmp_path / "new site")
    refusal = site.refusal("shell", "--command", "User.objects.count()")
    assert "There is no site in" in refusal
    terminal.run(printed(refusal, "migrate"))
    site.manage("migrate", "sessions", "zero")
    site.manage("backup", tmp_path / "before-the-upgrade.zip")
    terminal.run(printed(site.refusal("clearsessions"), "migrate"))
    site.manage("clearsessions")


def test_the_ways_to_help(tmp_path, terminal):
    usage = terminal.run(printed(run_meldhall(tmp_path, "--nonsense").stderr, "--help"))
    assert f"{invocation.program()} manage COMMAND" in usage
    advice = Site(tmp_path).refusal("nonsense").split("'")[-2]
    assert "reset_password" in terminal.run(f"{advice} --data-dir {shlex.quote(str(tmp_path))}")


def test_without_an_installed_command_python_is_named(monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "python"))
    assert shlex.split(invocation.program()) == [sys.executable, "-P", "-m", "config"]


@pytest.mark.parametrize(
    "url",
    [
        "postgres://ann:hush@db/site",
        "postgres://ann:hush#/@db/site",
        "postgres:///site?password=hush",
        "postgres:///site?sslpassword=hush",
    ],
)
def test_no_password_is_printed(monkeypatch, url):
    monkeypatch.setenv("DATABASE_URL", url)
    assert "hush" not in invocation.command("worker")
    assert "DATABASE_URL" in invocation.secret_variables()


def test_a_page_names_no_service_and_no_home_folder(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("MELDHALL_DATA_DIR", str(tmp_path / "my games"))
    monkeypatch.setenv("DATABASE_URL", "postgres://inner/site")
    line = invocation.public_command("manage")
    assert line.endswith(" manage --data-dir ~/'my games'")
    assert "inner" not in line
