"""From SQLite to Postgres, row for row.

Not `dumpdata` and `loaddata`, which round times to milliseconds, send signals and save a row at a
time. Every id is kept, those of content types and permissions too.
"""

import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Final

from django.apps import apps
from django.core.management import call_command
from django.core.management.base import CommandError
from django.core.management.color import no_style
from django.db import connection, connections, transaction
from django.db.models import Model

from config.ops.backups import mending

SOURCE: Final = "moving"


def copy_to_postgres(database: Path) -> Counter[str]:
    """Replace every row, in one transaction. `database` is a scratch copy, and is migrated.

    Returns how many values of each column had to be mended.
    """
    _migrate_embedded(database.parent)
    call_command("migrate", interactive=False, verbosity=0)
    connections.settings[SOURCE] = connections.configure_settings(
        {"default": {"ENGINE": "django.db.backends.sqlite3", "NAME": database}}
    )["default"]
    models = [
        model
        for model in apps.get_models(include_auto_created=True)
        if model._meta.managed and not model._meta.proxy
    ]
    tables = [model._meta.db_table for model in models]
    mended: Counter[str] = Counter()
    try:
        connections[SOURCE].ensure_connection()
        connections[SOURCE].connection.text_factory = mending.decode
        # Foreign keys are checked at the commit, so the order of the tables does not matter.
        with transaction.atomic():
            connection.ops.execute_sql_flush(
                connection.ops.sql_flush(no_style(), tables, reset_sequences=True)
            )
            for model in models:
                mended += _copy_rows(model)
                _carry_on_counting(model)
    finally:
        connections[SOURCE].close()
    return mended


def _migrate_embedded(folder: Path) -> None:
    """In a process of its own, as a data migration works on the default database."""
    embedded = {**os.environ, "DATABASE_URL": "", "REDIS_URL": "", "MELDHALL_DATA_DIR": str(folder)}
    done = subprocess.run(
        [sys.executable, "-P", "-m", "django", "migrate", "--no-input", "--skip-checks"],
        env=embedded,
        capture_output=True,
        text=True,
        check=False,
    )
    if done.returncode:
        raise CommandError(f"The backup's database could not be migrated:\n{done.stderr}")


def _copy_rows(model: type[Model]) -> Counter[str]:
    mended: Counter[str] = Counter()
    fields, quote = model._meta.local_concrete_fields, connection.ops.quote_name
    columns = ", ".join(quote(field.column) for field in fields)
    rows = model._base_manager.using(SOURCE).order_by().values_list(*(f.attname for f in fields))
    with (
        connection.cursor() as cursor,
        connection.wrap_database_errors,
        cursor.copy(f"COPY {quote(model._meta.db_table)} ({columns}) FROM STDIN") as copy,
    ):
        for row in rows.iterator():
            values = []
            for field, stored in zip(fields, row, strict=True):
                value = mending.storable(stored, field.max_length)
                if value != stored:
                    mended[f"{model._meta.db_table}.{field.column}"] += 1
                values.append(field.get_db_prep_save(value, connection))
            copy.write_row(values)
    return mended


def _carry_on_counting(model: type[Model]) -> None:
    """From SQLite's counter, not the highest id, so that no deleted row's id comes back."""
    table = model._meta.db_table
    with connections[SOURCE].cursor() as source, connection.cursor() as target:
        source.execute("SELECT seq FROM sqlite_sequence WHERE name = %s AND seq > 0", [table])
        if last := source.fetchone():
            target.execute(
                "SELECT setval(pg_get_serial_sequence(%s, %s), %s)",
                [table, model._meta.pk.column, last[0]],
            )
