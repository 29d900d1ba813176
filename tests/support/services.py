"""Private Postgres and Redis servers, on loopback and in temporary folders.

`python -m tests.support.services [--fsync] COMMAND...` runs a command with a pair of its own.
Only with `--fsync` does a commit wait for the disk, as it must for a benchmark.
"""

import os
import pwd
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any, Self

import psycopg
import redis

from tests.support.processes import free_port, wait_until

# Debian and Homebrew keep Postgres's server programs off PATH.
POSTGRES_FOLDERS = (
    "usr/lib/postgresql/*/bin",
    "usr/pgsql-*/bin",
    "opt/homebrew/opt/postgresql*/bin",
    "usr/local/opt/postgresql*/bin",
)


class NotInstalled(Exception):
    """Its message says how to get the program."""


class Service:
    stop_signal = signal.SIGTERM

    def __init__(self) -> None:
        self.port = free_port()
        self.process: subprocess.Popen[bytes] | None = None
        self.run_as: dict[str, Any] = {}

    def __enter__(self) -> Self:
        # Not pytest's tmp_path, which no other user may enter.
        self.folder = Path(tempfile.mkdtemp(prefix="meldhall-service-"))
        try:
            self.prepare()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        shutil.rmtree(self.folder, ignore_errors=True)

    def prepare(self) -> None:
        """Fill the folder before the first start."""

    def give_up_root(self) -> None:
        """For a program that refuses to run as root."""
        if os.geteuid() == 0:
            user = pwd.getpwnam("nobody")
            os.chown(self.folder, user.pw_uid, user.pw_gid)
            self.run_as = {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}

    def command(self) -> list[str]:
        raise NotImplementedError

    def answers(self) -> bool:
        raise NotImplementedError

    def start(self) -> None:
        log = self.folder / "log"
        with log.open("ab") as file:
            self.process = process = subprocess.Popen(
                self.command(), cwd=self.folder, stdout=file, stderr=file, **self.run_as
            )

        def is_ready() -> bool:
            assert process.poll() is None, log.read_text()
            return self.answers()

        wait_until(is_ready, f"{type(self).__name__} to start")

    def stop(self) -> None:
        if self.process is not None:
            self.process.send_signal(self.stop_signal)
            self.process.wait(30)


class Postgres(Service):
    stop_signal = signal.SIGINT  # SIGTERM would wait for every client to leave.

    def __init__(self, *, fsync: bool = False) -> None:
        super().__init__()
        self.fsync = "on" if fsync else "off"
        self.programs = _postgres_programs()
        self._databases = 0

    def url(self, database: str = "postgres") -> str:
        return f"postgres://meldhall@127.0.0.1:{self.port}/{database}"

    def new_database(self, copy_of: str = "template1") -> str:
        """The URL of a new database, which is empty unless it copies another."""
        self._databases += 1
        name = f"site{self._databases}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name} TEMPLATE {copy_of}")
        return self.url(name)

    def prepare(self) -> None:
        self.give_up_root()
        options = ["--auth=trust", "--username=meldhall", "--encoding=UTF8", "--locale=C"]
        done = subprocess.run(
            [self.programs / "initdb", *options, "--no-sync", "data"],
            cwd=self.folder,
            capture_output=True,
            text=True,
            check=False,
            **self.run_as,
        )
        assert done.returncode == 0, done.stderr

    def command(self) -> list[str]:
        return [
            *(str(self.programs / "postgres"), "-D", "data", "-p", str(self.port)),
            *("--listen_addresses=127.0.0.1", "--unix_socket_directories="),
            *(f"--fsync={self.fsync}", "--max_connections=200"),
        ]

    def answers(self) -> bool:
        try:
            psycopg.connect(self.url()).close()
        except psycopg.OperationalError:
            return False
        return True


class Redis(Service):
    def __init__(self) -> None:
        super().__init__()
        program = shutil.which("redis-server") or shutil.which("valkey-server")
        if program is None:
            raise NotInstalled("Needs Redis: `apt install redis-server` or `brew install redis`.")
        self.program = program
        self._databases = 0

    def url(self, database: int = 0) -> str:
        return f"redis://127.0.0.1:{self.port}/{database}"

    def new_database(self) -> str:
        """The URL of an empty database."""
        self._databases += 1
        return self.url(self._databases)

    def command(self) -> list[str]:
        address = ("--bind", "127.0.0.1", "--port", str(self.port))
        return [self.program, *address, "--save", "", "--databases", "1024"]

    def answers(self) -> bool:
        try:
            with redis.Redis.from_url(self.url()) as client:
                return client.ping()
        except redis.ConnectionError:
            return False


def _postgres_programs() -> Path:
    installed = [str(path) for pattern in POSTGRES_FOLDERS for path in Path("/").glob(pattern)]
    search = os.pathsep.join([os.environ.get("PATH", ""), *sorted(installed, reverse=True)])
    server = shutil.which("postgres", path=search)
    if server is None:
        raise NotInstalled("Needs Postgres: `apt install postgresql` or `brew install postgresql`.")
    return Path(server).resolve().parent


def main(command: list[str]) -> int | str:
    if fsync := command[:1] == ["--fsync"]:
        command = command[1:]
    if not command:
        return "Usage: python -m tests.support.services [--fsync] COMMAND..."
    signal.signal(signal.SIGTERM, lambda *_: sys.exit(128 + signal.SIGTERM))
    try:
        with Postgres(fsync=fsync) as database, Redis() as broker:
            urls = {"DATABASE_URL": database.new_database(), "REDIS_URL": broker.url()}
            return subprocess.call(command, env={**os.environ, **urls})
    except NotInstalled as error:
        return str(error)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
