"""Bringing catalogues up to date with the English in the source. This needs GNU gettext."""

from collections.abc import Iterable
from contextlib import chdir
from pathlib import Path
from typing import Final

from django.core.management import call_command

DOMAINS: Final = ("django", "djangojs")
SOURCES: Final = ("accounts", "config", "games", "lobby", "static", "templates")


def extract(root: Path, locales: Iterable[str]) -> None:
    """Make or update the two files of each locale in `root`/locale."""
    others = [entry.name for entry in root.iterdir() if entry.name not in (*SOURCES, "locale")]
    with chdir(root):
        for domain in DOMAINS:
            call_command(
                "makemessages",
                *("--no-wrap", "--add-location=file", "--no-obsolete", "--verbosity=0"),
                *(f"--locale={locale}" for locale in locales),
                *(f"--ignore={name}" for name in others),
                domain=domain,
            )
