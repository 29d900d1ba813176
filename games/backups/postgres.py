"""The full stack's database, copied by Postgres's own programs."""

import os
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management.base import CommandError
from django.db import connection


def dump(target: Path) -> None:
    """A consistent copy, also while the site runs."""
    _run_connected("pg_dump", "--format=custom", f"--file={target}")


def load(source: Path) -> None:
    """Replace every table, in one transaction."""
    script = source.with_suffix(".sql")
    _run("pg_restore", "--no-owner", "--no-privileges", f"--file={script}", str(source))
    # pg_restore's own --clean would trip over tables that are newer than the backup.
    drops = [
        f"--command=DROP TABLE {connection.ops.quote_name(table)} CASCADE"
        for table in connection.introspection.table_names()
    ]
    careful = ["--no-psqlrc", "--quiet", "--single-transaction", "--set=ON_ERROR_STOP=1"]
    _run_connected("psql", *careful, *drops, f"--file={script}")


@contextmanager
def alone() -> Iterator[None]:
    """A running site keeps connections open, which is how it is noticed."""
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
            " AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )
        if cursor.fetchone()[0]:
            raise CommandError("Something is using the database. Stop Meldhall first.")
    yield


def _run_connected(program: str, *arguments: str) -> None:
    # This keeps the password in the environment, where `ps` does not show it.
    (_psql, *server, name), secrets = connection.client.settings_to_cmd_args_env(
        connection.settings_dict, []
    )
    _run(program, *server, f"--dbname={name}", "--no-password", *arguments, env=secrets)


def _run(program: str, *arguments: str, env: dict[str, str] | None = None) -> None:
    try:
        subprocess.run(  # noqa: S603  # No shell, and only the site's own settings.
            [program, *arguments],
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            check=True,
        )
    except FileNotFoundError:
        raise CommandError(
            f"{program} is not on PATH. Install Postgres's client programs: "
            "`apt install postgresql-client` or `brew install libpq`."
        ) from None
    except subprocess.CalledProcessError as error:
        raise CommandError(f"{program} failed: {error.stderr.strip()}") from None
