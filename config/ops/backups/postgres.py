"""The full stack's database, copied by Postgres's own programs."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.management.base import CommandError
from django.db import connection

from config import pooler
from config.ops.backups import programs, scripts


def dump(target: Path) -> None:
    """A consistent copy, also while the site runs.

    It is plain SQL, since pg_restore cannot read the archive of a later pg_dump.
    """
    _require_own_session()
    role = [f"--role={name}"] if (name := _role()) else []
    pattern = f"--table={_quoted(_schema())}.*"
    portable = ["--no-owner", "--no-privileges", "--no-tablespaces", "--encoding=UTF8"]
    programs.run_connected("pg_dump", *role, *portable, pattern, f"--file={target}")


def load(source: Path) -> None:
    """Replace every table of the site's schema, in one transaction."""
    schema = _schema()
    script = _script_for_this_server(_as_sql(source, schema), schema)
    # Not only the backup's tables: the site may have newer ones.
    first = [f"SET ROLE {_quoted(name)}"] if (name := _role()) else []
    first += [f"DROP TABLE {_quoted(schema)}.{_quoted(table)} CASCADE" for table in tables()]
    careful = ["--no-psqlrc", "--quiet", "--single-transaction", "--set=ON_ERROR_STOP=1"]
    commands = [f"--command={statement}" for statement in first]
    programs.run_connected("psql", *careful, *commands, f"--file={script}")


def tables() -> list[str]:
    """Not those of other schemas on the search path."""
    return _column("SELECT tablename FROM pg_tables WHERE schemaname = %s", _schema())


@contextmanager
def alone() -> Iterator[None]:
    """A running site keeps connections open, which is how it is noticed."""
    _require_own_session()
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database()"
            " AND backend_type = 'client backend' AND pid <> pg_backend_pid()"
        )
        if cursor.fetchone()[0]:
            raise CommandError("Something is using the database. Stop Meldhall first.")
    yield


def _require_own_session() -> None:
    """pg_dump and its scripts empty the search path, and the site would inherit that session."""
    with connection.wrap_database_errors:
        is_shared = pooler.shares_sessions()
    if is_shared:
        raise CommandError(
            "DATABASE_URL leads to a pooler in transaction mode, such as PgBouncer. "
            "For this command, set it to the address of Postgres itself."
        )


def _as_sql(source: Path, schema: str) -> Path:
    """Backups of format 1 hold pg_dump's own kind of archive."""
    with source.open("rb") as file:
        if file.read(5) != b"PGDMP":
            return source
    script = source.with_suffix(".unpacked")
    portable = ["--no-owner", "--no-privileges", "--no-tablespaces", f"--schema={schema}"]
    try:
        programs.run("pg_restore", *portable, f"--file={script}", str(source))
    except CommandError as error:
        if "unsupported version" not in str(error):
            raise
        raise CommandError(
            "A later pg_dump made this backup than the pg_restore on PATH can read. "
            "Install newer client programs; the server can stay as it is."
        ) from None
    return script


def _script_for_this_server(source: Path, schema: str) -> Path:
    with source.open("rb") as lines:
        theirs = scripts.schema_of_site(lines)
    if theirs != schema:
        found = f"in the schema {theirs!r}" if theirs else "in another schema"
        raise CommandError(
            f"The backup's tables are {found}, and this site uses {schema!r}. "
            "Give DATABASE_URL the search_path of the site that was backed up."
        )
    settings = set(_column("SELECT lower(name) FROM pg_settings"))
    restrict = "\\restrict" in programs.run("psql", "--help=commands")
    script = source.with_suffix(".fitted")
    with source.open("rb") as lines, script.open("wb") as file:
        file.writelines(scripts.fitted(lines, settings, restrict=restrict))
    return script


def _schema() -> str:
    """Where the site's tables are, or would be made."""
    (schema,) = _column(
        "SELECT coalesce((SELECT nspname FROM pg_class JOIN pg_namespace n ON n.oid = relnamespace"
        " WHERE pg_class.oid = to_regclass('django_migrations')), current_schema())"
    )
    if not schema:
        raise CommandError("No schema of DATABASE_URL's search_path exists. Create it first.")
    return schema


def _role() -> str:
    return str(connection.settings_dict["OPTIONS"].get("assume_role", ""))


def _column(query: str, *parameters: str) -> list[str]:
    with connection.cursor() as cursor:
        cursor.execute(query, parameters)
        return [value for (value,) in cursor.fetchall()]


def _quoted(name: str) -> str:
    return '"' + name.replace('"', '""') + '"'
