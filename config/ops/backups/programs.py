"""Runs Postgres's own programs, on exactly the server and database that the site uses."""

import os
import subprocess
from tempfile import NamedTemporaryFile

from django.core.management.base import CommandError
from django.db import connection


def run_connected(program: str, *arguments: str) -> None:
    from psycopg.conninfo import make_conninfo

    parameters = _connection_parameters()
    # Secrets stay off the command line, where `ps` would show them.
    env = {}
    if password := connection.connection.info.password:
        env["PGPASSWORD"] = password
    with NamedTemporaryFile("w", prefix="meldhall-service-") as services:
        # No variable carries a key's passphrase, and libpq reads only one service.
        if "sslpassword" in parameters and not (
            "service" in parameters or "PGSERVICE" in os.environ
        ):
            services.write(f"[meldhall]\nsslpassword={parameters.pop('sslpassword')}\n")
            services.flush()
            env |= {"PGSERVICEFILE": services.name, "PGSERVICE": "meldhall"}
        target = make_conninfo("", **parameters)
        run(program, f"--dbname={target}", "--no-password", *arguments, env=env)


def run(program: str, *arguments: str, env: dict[str, str] | None = None) -> str:
    try:
        return subprocess.run(  # noqa: S603  # No shell, and only the site's own settings.
            [program, *arguments],
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            errors="replace",
            check=True,
        ).stdout
    except FileNotFoundError:
        raise CommandError(
            f"{program} is not on PATH. Install Postgres's client programs: "
            "`apt install postgresql-client` or `brew install libpq`."
        ) from None
    except subprocess.CalledProcessError as error:
        raise CommandError(f"{program} failed: {error.stderr.strip()}") from None


def _connection_parameters() -> dict[str, str]:
    """The URL's options, and the place that they led to.

    The programs have a libpq of their own, which may have another default socket, or pick another
    host from a list.
    """
    from psycopg.pq import Conninfo

    known = {option.keyword.decode() for option in Conninfo.get_defaults()}
    known -= {"password", "load_balance_hosts", "target_session_attrs"}
    given = connection.get_connection_params()
    connection.ensure_connection()
    reached = connection.connection.info
    return {
        **{name: str(value) for name, value in given.items() if name in known},
        "host": reached.host,
        "hostaddr": reached.hostaddr,
        "port": str(reached.port),
        "dbname": reached.dbname,
        "user": reached.user,
    }
