import shutil
import sqlite3
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from config.ops.backups import archive
from config.ops.backups.restoring import restore


class Command(BaseCommand):
    help = (
        "Restore a backup into a site that is stopped. "
        "Restoring an embedded site's backup on the full stack moves it from SQLite to Postgres."
    )
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="What `backup` made, or - for standard input.")
        parser.add_argument(
            "--replace",
            action="store_true",
            help="Go on if the site holds data, which is set aside in the data folder.",
        )
        parser.add_argument(
            "--new-key",
            action="store_true",
            help="Keep this site's secret key. If the backup's differs, everyone is signed out.",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            with TemporaryDirectory(prefix="meldhall-restore-") as scratch:
                folder = Path(scratch)
                restore(
                    archive.unpack(_as_file(options["file"], folder), folder),
                    replace=options["replace"],
                    new_key=options["new_key"],
                    say=self.stdout.write,
                )
        except (OSError, DatabaseError, sqlite3.Error) as error:
            raise CommandError(f"The restore failed: {error}") from None
        self.stdout.write("Restored. Start Meldhall again.")


def _as_file(name: str, scratch: Path) -> Path:
    """A zip file is read from its end, so a pipe must be saved first."""
    if name != "-":
        return Path(name)
    with (scratch / "backup.zip").open("wb") as file:
        shutil.copyfileobj(sys.stdin.buffer, file)
    return scratch / "backup.zip"
