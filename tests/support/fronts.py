"""A private Caddy and PgBouncer on loopback, each run from its file in deploy/."""

import shutil
from configparser import ConfigParser
from pathlib import Path
from urllib.parse import urlsplit

import psycopg

from tests.support.processes import is_listening
from tests.support.services import NotInstalled, Postgres, Service

DEPLOY = Path(__file__).parents[2] / "deploy"


class PgBouncer(Service):
    def __init__(self, postgres: Postgres, **settings: str) -> None:
        super().__init__()
        self.postgres, self.settings = postgres, settings
        self.program = _program("pgbouncer")

    def before(self, url: str) -> str:
        """The URL of the same database, through the pooler."""
        return urlsplit(url)._replace(netloc=f"meldhall@127.0.0.1:{self.port}").geturl()

    def prepare(self) -> None:
        self.give_up_root()
        ini = ConfigParser()
        ini.read(DEPLOY / "pgbouncer.ini")
        ini["databases"] = {"*": f"host=127.0.0.1 port={self.postgres.port}"}
        ini["pgbouncer"].update(
            listen_port=str(self.port),
            unix_socket_dir="",
            auth_type="trust",
            auth_file="users",
            log_connections="0",
            log_disconnections="0",
            # Whatever leans on a session then fails at once, and not only under load.
            server_round_robin="1",
            **self.settings,
        )
        with (self.folder / "pgbouncer.ini").open("w") as file:
            ini.write(file)
        (self.folder / "users").write_text('"meldhall" ""\n')
        for name in ("pgbouncer.ini", "users"):
            (self.folder / name).chmod(0o644)

    def command(self) -> list[str]:
        return [self.program, "pgbouncer.ini"]

    def answers(self) -> bool:
        try:
            psycopg.connect(self.before(self.postgres.url())).close()
        except psycopg.OperationalError:
            return False
        return True


class Caddy(Service):
    def __init__(self, ports: list[int]) -> None:
        super().__init__()
        self.ports = ports
        self.url = f"http://127.0.0.1:{self.port}"
        self.program = _program("caddy")

    def prepare(self) -> None:
        options = "{\n admin off\n auto_https off\n default_bind 127.0.0.1\n grace_period 1s\n}\n"
        (self.folder / "Caddyfile").write_text(options + (DEPLOY / "Caddyfile").read_text())

    def command(self) -> list[str]:
        webs = " ".join(f"127.0.0.1:{port}" for port in self.ports)
        # No other variable, so that it keeps its files here and uses no proxy itself.
        only = (f"HOME={self.folder}", f"MELDHALL_DOMAIN={self.url}", f"MELDHALL_WEBS={webs}")
        return ["env", "-i", *only, self.program, "run", "--config", "Caddyfile"]

    def answers(self) -> bool:
        return is_listening(self.port)


def _program(name: str) -> str:
    if found := shutil.which(name) or shutil.which(name, path="/usr/sbin"):
        return found
    raise NotInstalled(f"Needs {name}: `apt install {name}` or `brew install {name}`.")
