"""Every language has every string of the source, in a form that can be shown."""

import gettext
import re
from collections import Counter
from pathlib import Path

import polib
import pytest
from django.conf import settings
from django.utils.translation import to_locale

from config.languages.extraction import DOMAINS
from tests.support.pseudo_locale import catalogue_in

pytestmark = pytest.mark.pure

ROOT = Path(__file__).parents[2]
LOCALES = [to_locale(code) for code, _ in settings.LANGUAGES if code != "en"]
PLACEHOLDER = re.compile(r"%\(\w+\)[-\d.]*[sdf]|%[sd%]|\{\w*\}")
TAG = re.compile(r"</?\w[^>]*>")


def key_of(entry):
    return entry.msgctxt, entry.msgid, entry.msgid_plural


def faults(catalogue, source):
    """Each as (what is wrong, the English)."""
    have = {key_of(entry) for entry in catalogue if not entry.obsolete}
    wanted = set(map(key_of, source))
    found = [("missing", entry.msgid) for entry in source if key_of(entry) not in have]
    count = count_of_forms(catalogue)
    if count is None:
        return [*found, ("plural rule", "")]
    for entry in catalogue:
        is_obsolete = entry.obsolete or key_of(entry) not in wanted
        if fault := "obsolete" if is_obsolete else fault_of(entry, count):
            found.append((fault, entry.msgid))
    return found


def count_of_forms(catalogue):
    """`None` unless the rule picks each of the forms that the header promises, and no other."""
    header = catalogue.metadata.get("Plural-Forms", "")
    if rule := re.fullmatch(r"nplurals=(\d); plural=(.+);", header):
        picked = set(map(gettext.c2py(rule[2]), range(200)))
        return len(picked) if picked == set(range(int(rule[1]))) else None
    return None


def fault_of(entry, count):
    forms = [entry.msgstr]
    if entry.msgid_plural:
        if sorted(entry.msgstr_plural) != list(range(count)):
            return "plural forms"
        forms = [entry.msgstr_plural[index] for index in range(count)]
    if entry.fuzzy:
        return "fuzzy"
    if not all(form.strip() for form in forms):
        return "empty"
    english = entry.msgid_plural or entry.msgid
    for index, form in enumerate(forms):
        allowed = [placeholders(english)]
        if index == 0 and len(forms) > 1:  # The form for one may spell its number, as English may.
            allowed += [placeholders(entry.msgid), placeholders(entry.msgid + english)]
        if placeholders(form) not in allowed:
            return "placeholder"
        if Counter(TAG.findall(form)) != Counter(TAG.findall(english)):
            return "tag"
        if '"' in TAG.sub("", form) and '"' not in TAG.sub("", english):
            return "quotation mark"  # It would end an HTML attribute.
    return None


def placeholders(text):
    """A stray % counts as one, since it would break the formatting."""
    return set(PLACEHOLDER.findall(text)) | ({"%"} & set(PLACEHOLDER.sub("", text)))


@pytest.mark.slow
def test_every_catalogue_matches_the_source(pseudo_catalogues):
    extracted = {domain: catalogue_in(pseudo_catalogues, domain) for domain in DOMAINS}
    assert all(len(source) > 300 for source in extracted.values())
    found = [
        f"{locale} {domain}: {fault}: {english}"
        for locale in LOCALES
        for domain, source in extracted.items()
        for fault, english in faults(
            polib.pofile(ROOT / f"locale/{locale}/LC_MESSAGES/{domain}.po"), source
        )
    ]
    assert not found, "\n".join([f"{len(found)} faults. See locale/README.md.", *found[:40]])


SOUND = r"""
msgid ""
msgstr "Plural-Forms: nplurals=2; plural=(n != 1);\n"

msgctxt "turn"
msgid "<b>%(name)s</b> draws"
msgstr "<b>%(name)s</b> zieht"

msgid "One tile"
msgid_plural "%(count)s tiles"
msgstr[0] "Ein Stein"
msgstr[1] "%(count)s Steine"
"""


@pytest.mark.parametrize(
    ("right", "wrong", "expected"),
    [
        ("Ein Stein", "%(count)s Stein", []),
        ('msgctxt "turn"\n', "", ["missing", "obsolete"]),
        ("<b>%(name)s</b> zieht", "", ["empty"]),
        ("%(count)s Steine", " ", ["empty"]),
        ("msgctxt", "#, fuzzy\nmsgctxt", ["fuzzy"]),
        ('Steine"\n', 'Steine"\n\n#~ msgid "Old"\n#~ msgstr "Alt"\n', ["obsolete"]),
        ("%(name)s</b> zieht", "%(Name)s</b> zieht", ["placeholder"]),
        ("%(count)s Steine", "Steine", ["placeholder"]),
        ("zieht", "zieht 5 %", ["placeholder"]),
        ("</b> zieht", " zieht", ["tag"]),
        ("zieht", r"\"zieht\"", ["quotation mark"]),
        ('msgstr[1] "%(count)s Steine"\n', "", ["plural forms"]),
        ("nplurals=2", "nplurals=3", ["plural rule"]),
    ],
)
def test_each_check_can_fail(right, wrong, expected):
    assert right in SOUND
    found = faults(polib.pofile(SOUND.replace(right, wrong)), polib.pofile(SOUND))
    assert [fault for fault, _ in found] == expected
