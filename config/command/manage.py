"""`meldhall manage`: Django's management commands."""

import os
from typing import Any

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import ManagementUtility
from django.db import DatabaseError, OperationalError, ProgrammingError, connection
from django.db.migrations.executor import MigrationExecutor

from config import backends, invocation, last_start
from config.command import services
from config.command.loading import load_django

# These are wanted before an upgrade is migrated, too.
NEED_A_SITE = {"backup", "dbshell"}
NEED_A_MIGRATED_SITE = {
    *("changepassword", "clearsessions", "createsuperuser", "dumpdata", "flush", "loaddata"),
    *("rebuild_ratings", "remove_stale_contenttypes", "reset_password"),
}


def manage(arguments: list[str]) -> None:
    name = arguments[0] if arguments and not {"-h", "--help"} & set(arguments) else "help"
    needs_site = name in NEED_A_SITE | NEED_A_MIGRATED_SITE
    if needs_site:
        _require_database_file()
    # Reading the settings here also keeps Django from swallowing an error in them.
    backends.drop_pool(settings.DATABASES["default"])
    if name == "dbshell" and not settings.EMBEDDED:
        _point_psql_at(settings.DATABASES["default"])
    if name == "reset_password":
        arguments = [name, *_options_for_a_link(), *arguments[1:]]
    utility = ManagementUtility(["meldhall manage", *arguments])
    utility.prog_name = f"{invocation.program()} manage"
    try:
        if name != "runserver":  # It outlives an error in the code, and reloads.
            load_django()
        if needs_site:
            _require_site(migrated=name in NEED_A_MIGRATED_SITE)
        utility.execute()
    except (OperationalError, ProgrammingError) as error:
        if name != "migrate" and _is_a_missing_table_or_column(error):
            _require_site(migrated=True)
        elif isinstance(error, OperationalError) and connection.connection is None:
            raise services.database_problem("reach", error) from None
        raise


def _options_for_a_link() -> list[str]:
    """A link must lead to the server, and be signed with its key. A later --site still wins."""
    server = last_start.read(settings.DATA_DIR)
    if server.given_key_mark not in ("", last_start.key_mark()):
        raise ImproperlyConfigured(
            "The server was started with another SECRET_KEY, and would refuse the link. "
            "Set SECRET_KEY as it is for the server."
        )
    url = settings.PUBLIC_URL or settings.LAN_URL or server.url
    return [f"--site={url}"] if url else []


def _point_psql_at(database: dict[str, Any]) -> None:
    """Django connects by the URL's query, but gives psql almost none of it."""
    query = database["OPTIONS"]
    database["NAME"] = str(query.get("dbname", database["NAME"]))
    for key in ("HOST", "PORT", "USER", "PASSWORD"):
        database[key] = database[key] or str(query.get(key.lower(), ""))
    for key in {"hostaddr", "options"} & set(query):
        os.environ[f"PG{key.upper()}"] = str(query[key])


def _require_database_file() -> None:
    """Before the settings are read, so that a mistyped folder is not made."""
    folder = invocation.data_dir()
    is_embedded = set(invocation.SERVICES).isdisjoint(invocation.given_variables())
    if not is_embedded:
        return
    if not os.path.exists(folder / "meldhall.sqlite3"):  # noqa: PTH110  # Path's can raise.
        raise _no_site_in_folder()


def _require_site(*, migrated: bool) -> None:
    try:
        executor = MigrationExecutor(connection)
    except DatabaseError as error:
        verb = "reach" if connection.connection is None else "read"
        raise services.database_problem(verb, error) from None
    if not executor.loader.applied_migrations:
        if settings.EMBEDDED:
            raise _no_site_in_folder()
        raise ImproperlyConfigured(
            f"There is no site in the database {connection.connection.info.dbname!r}. "
            f"Check DATABASE_URL, or make a new site there with `{_migrate()}`."
        )
    if migrated and executor.migration_plan(executor.loader.graph.leaf_nodes()):
        raise ImproperlyConfigured(
            f"This site's data is of an earlier release. Stop the site, then run `{_migrate()}`."
        )


def _no_site_in_folder() -> ImproperlyConfigured:
    folder = invocation.data_dir()
    if not last_start.read(folder).embedded:
        return ImproperlyConfigured(
            f"The site of {folder} runs on the full stack. "
            "Set DATABASE_URL and REDIS_URL as they are for the server."
        )
    return ImproperlyConfigured(
        f"There is no site in {folder}. Give --data-dir the folder that the server names when "
        f"it starts, or make a new site here with `{_migrate()}`."
    )


def _migrate() -> str:
    return invocation.command("manage", "migrate")


def _is_a_missing_table_or_column(error: Exception) -> bool:
    is_postgres_one = getattr(error.__cause__, "sqlstate", None) in {"42P01", "42703"}
    return is_postgres_one or str(error).startswith(("no such table", "no such column"))
