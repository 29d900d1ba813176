"""A made-up translation of every marked string, under which English stands out.

Each Latin letter becomes a Cyrillic one. It poses as Russian, which the site does not offer, so
that what Django and the browser word themselves (dates, lists) has no Latin letters either.
Run as a module, this is the `meldhall` command with that language added.
"""

import os
import re
import shutil
import string
import sys
from collections.abc import Iterable
from pathlib import Path

import polib
from django.test import override_settings

from config.languages.extraction import DOMAINS, SOURCES, extract
from tests.support.servers import Server

LANGUAGE = "ru"
ROOT = Path(__file__).parents[2]
THE_SAME_EVERYWHERE = ("Meldhall", "UTC")

_CYRILLIC = "абцдефгхийклмнопярстувшжыз"
_LETTERS = str.maketrans(string.ascii_letters, _CYRILLIC + _CYRILLIC.upper())
_NOT_WORDS = re.compile(r"(%\(\w+\)[-\d.]*[sdf]|%[sd%]|\{\w*\}|</?\w[^>]*>|&\w+;)")


def pseudo(english: str) -> str:
    """What a marked string becomes. Placeholders and tags stay as they are."""
    parts = _NOT_WORDS.split(english)
    parts[::2] = [words.translate(_LETTERS) for words in parts[::2]]
    return "".join(parts)


def english_in(text: str, allowed: Iterable[str] = ()) -> list[str]:
    """Its words of two or more Latin letters. `allowed` is for names, codes and addresses."""
    for kept in sorted({*allowed, *THE_SAME_EVERYWHERE}, key=len, reverse=True):
        text = re.sub(rf"(?<![A-Za-z]){re.escape(kept)}(?![A-Za-z])", " ", text)
    return re.findall(r"[A-Za-z]{2,}", text)


def build(folder: Path) -> Path:
    """Extract the marked strings with GNU gettext, and return a folder for LOCALE_PATHS."""
    for source in SOURCES:
        shutil.copytree(ROOT / source, folder / source, ignore=shutil.ignore_patterns("*.pyc"))
    locale = folder / "locale"
    with override_settings(LOCALE_PATHS=[str(locale)]):  # Or the real catalogues would be written.
        extract(folder, [LANGUAGE])
    for domain in DOMAINS:
        _translate(catalogue_in(locale, domain))
    return locale


def catalogue_in(locale: Path, domain: str) -> polib.POFile:
    return polib.pofile(str(locale / LANGUAGE / "LC_MESSAGES" / f"{domain}.po"))


def _translate(catalogue: polib.POFile) -> None:
    catalogue.metadata_is_fuzzy = False
    catalogue.metadata["Plural-Forms"] = "nplurals=2; plural=(n != 1);"
    for entry in catalogue:
        if entry.msgid_plural:
            entry.msgstr_plural = {0: pseudo(entry.msgid), 1: pseudo(entry.msgid_plural)}
        else:
            entry.msgstr = pseudo(entry.msgid)
    catalogue.save()


def offer(settings, locale: Path) -> None:
    """Add the language to pytest-django's `settings`, or to the settings module."""
    settings.LANGUAGES = [*settings.LANGUAGES, (LANGUAGE, pseudo("Pseudo"))]
    settings.LOCALE_PATHS = [locale, *settings.LOCALE_PATHS]


class PseudoServer(Server):
    """A site that speaks it to a browser whose locale is `LANGUAGE`."""

    def __init__(self, data_dir: Path, locale: Path, env: dict[str, str] | None = None) -> None:
        ours = {"PYTHONPATH": str(ROOT), "PSEUDO_LOCALE": str(locale)}
        super().__init__(data_dir, env=ours | (env or {}))

    def command(self) -> list[str]:
        return [sys.executable, "-m", __name__, "--port", str(self.port)]


if __name__ == "__main__":
    from config.command import arguments
    from config.command.start import start

    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.support.pseudo_settings"
    start(arguments.parse(sys.argv[1:]))
