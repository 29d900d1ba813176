"""Putting a backup in place of the site's data."""

import os
from collections.abc import Callable
from pathlib import Path
from typing import Final

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import CommandError
from django.db import DatabaseError, connection
from django.utils import timezone

from config.ops.backups import moving, postgres, saving, sqlite
from config.ops.backups.archive import Contents

# A site that has only been started has rows in these, and nothing to lose.
SELF_FILLING_TABLES: Final = {
    "auth_group",
    "auth_group_permissions",
    "auth_permission",
    "django_content_type",
    "django_migrations",
    "games_heartbeat",
}


def restore(backup: Contents, *, replace: bool, new_key: bool, say: Callable[[str], None]) -> None:
    if settings.EMBEDDED and backup.vendor != "sqlite":
        raise CommandError("This is a backup of Postgres. Set DATABASE_URL and REDIS_URL.")
    if _key_is_given() and backup.secret_key != settings.SECRET_KEY and not new_key:
        raise CommandError(
            "SECRET_KEY is not the backup's key, so every guest would be signed out for good. "
            "Unset it, set it to the secret_key inside the zip file, or pass --new-key."
        )
    with sqlite.alone() if settings.EMBEDDED else postgres.alone():
        if _holds_data():
            if not replace:
                raise CommandError(
                    f"The database {_database_name()} holds data already. "
                    "Pass --replace to set that aside, or restore somewhere else."
                )
            say(f"The data that was here is kept in {_set_aside()}")
        _load(backup, say)
        if not new_key and not _key_is_given():
            (settings.DATA_DIR / "secret_key").write_text(backup.secret_key)
        call_command("migrate", interactive=False, verbosity=0)


def _database_name() -> str:
    if settings.EMBEDDED:
        return str(connection.settings_dict["NAME"])
    reached = connection.connection.info
    return f"{reached.dbname} at {reached.host}, port {reached.port},"


def _key_is_given() -> bool:
    return bool(os.environ.get("SECRET_KEY", "").strip())


def _holds_data() -> bool:
    try:
        tables = connection.introspection.table_names() if settings.EMBEDDED else postgres.tables()
        return any(_has_rows(table) for table in set(tables) - SELF_FILLING_TABLES)
    except DatabaseError:
        return True  # What cannot be read may still be worth keeping.


def _has_rows(table: str) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(f"SELECT 1 FROM {connection.ops.quote_name(table)} LIMIT 1")  # noqa: S608
        return cursor.fetchone() is not None


def _set_aside() -> Path:
    place: Path = settings.DATA_DIR / f"replaced-{timezone.now():%Y%m%d-%H%M%S}"
    if settings.EMBEDDED:
        sqlite.set_aside(place)
        return place
    if "django_migrations" not in postgres.tables():
        raise CommandError(
            f"The database {_database_name()} holds tables that are not Meldhall's. "
            "Restore into an empty one."
        )
    place.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    saving.back_up(place.with_suffix(".zip"))
    return place.with_suffix(".zip")


def _load(backup: Contents, say: Callable[[str], None]) -> None:
    if settings.EMBEDDED:
        sqlite.load(backup.database)
    elif backup.vendor == "sqlite":
        for column, count in moving.copy_to_postgres(backup.database).items():
            say(f"Mended text that Postgres cannot store, in {count} of the values of {column}.")
    else:
        postgres.load(backup.database)
