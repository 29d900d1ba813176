import shutil
import sqlite3
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.db import DatabaseError

from config.ops.backups.saving import back_up


class Command(BaseCommand):
    help = "Save the database and the secret key in one zip file. The site may be running."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="A new file, or - for standard output.")

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            if options["file"] == "-":
                _send_to_standard_output()
            else:
                back_up(Path(options["file"]))
                self.stdout.write(f"Saved {options['file']}. It holds secrets: keep it private.")
        except (OSError, DatabaseError, sqlite3.Error) as error:
            raise CommandError(f"The backup failed: {error}") from None


def _send_to_standard_output() -> None:
    if sys.stdout.isatty():
        raise CommandError("A backup is binary. Redirect it to a file, or name one.")
    with TemporaryDirectory(prefix="meldhall-backup-") as scratch:
        file = Path(scratch, "backup.zip")
        back_up(file)
        with file.open("rb") as saved:
            shutil.copyfileobj(saved, sys.stdout.buffer)
        sys.stdout.buffer.flush()
