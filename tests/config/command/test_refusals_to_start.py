"""Whatever stops `meldhall` from starting is said in one line."""

import socket

import pytest

from tests.support.processes import free_port
from tests.support.servers import run_meldhall

pytestmark = pytest.mark.slow


def refusal(data_dir, *args, env=None):
    port = [] if {"manage", "--port"} & set(args) else ["--port", str(free_port())]
    done = run_meldhall(data_dir, *args, *port, env=env)
    assert done.returncode == 1
    lines = (done.stdout + done.stderr).splitlines()
    assert len(lines) == 1, lines
    return lines[0]


def test_a_port_in_use(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        port = other.getsockname()[1]
        assert f"Port {port} is in use" in refusal(tmp_path, "--port", str(port))


@pytest.mark.parametrize(
    ("args", "env", "message"),
    [
        (["--public-url", "example.com/play"], {}, "no path"),
        (["--data-dir", ""], {}, "needs the name of a folder"),
        (["worker"], {}, "set DATABASE_URL and REDIS_URL"),
        ([], {"REDIS_URL": "redis://127.0.0.1"}, "DATABASE_URL is not"),
        (["manage", "check"], {"REDIS_URL": "redis://127.0.0.1"}, "DATABASE_URL is not"),
        ([], {"MELDHALL_WORKER_PROCESSES": "many"}, "must be a whole number"),
    ],
)
def test_a_bad_option_or_variable(tmp_path, args, env, message):
    assert message in refusal(tmp_path, *args, env=env)


def test_a_damaged_database_file(tmp_path):
    (tmp_path / "meldhall.sqlite3").write_text("These are not the tiles you are looking for." * 9)
    assert "meldhall.sqlite3: file is not a database" in refusal(tmp_path)


@pytest.mark.parametrize("args", [[], ["worker"], ["manage", "migrate"]], ids=str)
def test_an_unreachable_database(tmp_path, empty_stack_env, args):
    url = f"postgres://ann:hush@127.0.0.1:{free_port()}/site"
    line = refusal(tmp_path, *args, env={**empty_stack_env, "DATABASE_URL": url})
    assert "Cannot reach the database 'site'" in line
    assert "hush" not in line


@pytest.mark.parametrize("args", [[], ["beat"]], ids=str)
def test_an_unreachable_redis(tmp_path, empty_stack_env, args):
    address = f"127.0.0.1:{free_port()}"
    env = {**empty_stack_env, "REDIS_URL": f"redis://:hush@{address}/0"}
    line = refusal(tmp_path, *args, env=env)
    assert f"Cannot reach Redis at {address}" in line
    assert "hush" not in line
