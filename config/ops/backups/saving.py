"""Making a backup of the site."""

from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management.base import CommandError
from django.db import connection
from django.db.migrations.recorder import MigrationRecorder

from config.ops.backups import archive, postgres, sqlite


def back_up(target: Path) -> None:
    """The file appears only once it is whole, and only its owner may read it."""
    if target.exists():
        raise CommandError(f"{target} exists already. Name a new file.")
    if not target.parent.is_dir():
        raise CommandError(f"There is no folder {target.parent}.")
    migrations = sorted(MigrationRecorder(connection).applied_migrations())
    if not migrations:
        raise CommandError(f"There is no site in the database {connection.settings_dict['NAME']}.")
    with TemporaryDirectory(prefix=".meldhall-backup-", dir=target.parent) as scratch:
        database, packed = Path(scratch, "database"), Path(scratch, "backup.zip")
        vendor: archive.Vendor = "sqlite" if settings.EMBEDDED else "postgresql"
        (sqlite.dump if settings.EMBEDDED else postgres.dump)(database)
        archive.pack(archive.Contents(vendor, database, settings.SECRET_KEY), migrations, packed)
        packed.chmod(0o600)
        packed.rename(target)
