"""Every marked string reaches translators, and no template has words that are not marked."""

import re
import shutil
from pathlib import Path

import pytest
from django.core.management import call_command

ROOT = Path(__file__).parents[1]
MARKED_IN_JS = re.compile(r'\bn?gettext\(\s*"((?:[^"\\]|\\.)+)"')
TEMPLATE_CODE = re.compile(r"(?s){% blocktranslate.*?{% endblocktranslate %}|{[%{#].*?[%}#]}")
NOT_PROSE = re.compile(r"(?s)<style>.*?</style>|<[^>]*>|Meldhall")
SPOKEN_ATTRIBUTE = re.compile(r'\b(?:alt|title|aria-label)="([^"]*)"')


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("xgettext"), reason="Install GNU gettext.")
def test_makemessages_finds_the_strings_of_templates_python_and_scripts(
    tmp_path, monkeypatch, settings
):
    for folder in ("accounts", "games", "lobby", "static", "templates"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    monkeypatch.chdir(tmp_path)
    settings.LOCALE_PATHS = [str(tmp_path / "locale")]
    found = {}
    for domain in ("django", "djangojs"):
        call_command("makemessages", locale=["de"], domain=domain, no_wrap=True, verbosity=0)
        found[domain] = (tmp_path / f"locale/de/LC_MESSAGES/{domain}.po").read_text()
    for message in ("Take a seat", "It is not your turn.", "There is no such game here."):
        assert f'msgid "{message}"' in found["django"]
    for script in ROOT.glob("static/js/**/*.js"):
        for message in MARKED_IN_JS.findall(script.read_text()):
            assert f'msgid "{message}"' in found["djangojs"], script


def test_no_template_has_unmarked_words():
    for template in ROOT.glob("templates/**/*.html"):
        untagged = TEMPLATE_CODE.sub("", template.read_text())
        prose = NOT_PROSE.sub("", " ".join([untagged, *SPOKEN_ATTRIBUTE.findall(untagged)]))
        assert not re.findall(r"[A-Za-z]{2,}", prose), template
