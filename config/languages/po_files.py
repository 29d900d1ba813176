"""Django reads only compiled catalogues. This has it read the .po files in LOCALE_PATHS.

Each is compiled in memory when its language is first spoken, so a host needs no gettext, no build
step and no folder to write to.
"""

import logging
from gettext import GNUTranslations, NullTranslations
from io import BytesIO
from pathlib import Path

import polib
from django.conf import settings
from django.utils.translation import to_locale, trans_real

logger = logging.getLogger(__name__)


def teach_django() -> None:
    # Django has no setting for this. A test fails if a release of it renames the method.
    trans_real.DjangoTranslation._add_local_translations = _add_ours  # type: ignore[attr-defined]


def _add_ours(translation: trans_real.DjangoTranslation) -> None:
    """Each merged catalogue keeps its own plural rule, and the last one is asked first."""
    name = f"{to_locale(translation.language())}/LC_MESSAGES/{translation.domain}"
    for folder in reversed(settings.LOCALE_PATHS):
        translation.merge(_read(Path(folder, name)))


def _read(stem: Path) -> NullTranslations:
    """What a missing or unreadable catalogue would have said stays in English."""
    source, compiled = stem.with_suffix(".po"), stem.with_suffix(".mo")
    try:
        if source.is_file():
            return GNUTranslations(BytesIO(polib.pofile(str(source)).to_binary()))
        if compiled.is_file():
            return GNUTranslations(BytesIO(compiled.read_bytes()))
    except (OSError, ValueError, LookupError) as error:
        logger.warning("%s cannot be read, so its words stay in English: %s", source, error)
    return NullTranslations()
