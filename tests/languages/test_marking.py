"""Every marked string reaches translators, and no template has words that are not marked."""

import ast
import re
from pathlib import Path

import polib
import pytest

from tests.support.pseudo_locale import catalogue_in

ROOT = Path(__file__).parents[2]
APPS = ("accounts", "config", "games", "lobby")
MARKED_IN_JS = re.compile(r'\bn?gettext\(\s*"((?:[^"\\]|\\.)+)"')
TEMPLATE_CODE = re.compile(r"(?s){% blocktranslate.*?{% endblocktranslate %}|{[%{#].*?[%}#]}")
NOT_PROSE = re.compile(r"(?s)<style>.*?</style>|<[^>]*>|Meldhall")
SPOKEN_ATTRIBUTE = re.compile(r'\b(?:alt|title|aria-label)="([^"]*)"')


def marked_in_python(module):
    for node in ast.walk(ast.parse(module.read_text())):
        match node:
            case ast.Call(ast.Name("_" | "gettext" | "gettext_noop"), [ast.Constant(message)]):
                yield message


@pytest.mark.slow
def test_makemessages_finds_the_strings_of_templates_python_and_scripts(pseudo_catalogues):
    def found(domain):
        return {entry.msgid for entry in catalogue_in(pseudo_catalogues, domain)}

    counted_refusal = "It takes at least %(count)d player."
    in_python = found("django")
    assert {"Take a seat", "It is not your turn.", counted_refusal} <= in_python
    for module in (path for app in APPS for path in ROOT.glob(f"{app}/**/*.py")):
        # xgettext does not look inside an f-string.
        assert set(marked_in_python(module)) <= in_python, module
    in_scripts = found("djangojs")
    for script in ROOT.glob("static/js/**/*.js"):
        marked = {polib.unescape(text) for text in MARKED_IN_JS.findall(script.read_text())}
        assert marked <= in_scripts, script


def test_no_template_has_unmarked_words():
    for template in ROOT.glob("templates/**/*.html"):
        untagged = TEMPLATE_CODE.sub("", template.read_text())
        prose = NOT_PROSE.sub("", " ".join([untagged, *SPOKEN_ATTRIBUTE.findall(untagged)]))
        assert not re.findall(r"[A-Za-z]{2,}", prose), template
