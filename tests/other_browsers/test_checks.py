"""The checks for old browsers do fail on what those browsers lack."""

import json
import subprocess
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]

pytestmark = pytest.mark.pure

SCRIPT = [
    "[1].toSorted();",
    "[1].findLast(Boolean);",
    "Object.groupBy([], String);",
    "requestIdleCallback(() => {});",
    "document.body.showPopover();",
    "document.body.ariaLabel = '';",
    "/(?<=a)b/.test('');",
    "class Early { static {} }",
]
STYLES = [
    "a:has(b) { color: red; }",
    "a { & b { color: red; } }",
    "a { color: color-mix(in srgb, red, blue); }",
    "a { rotate: 1deg; }",
    "a { user-select: none; }",
    "a { height: 100dvh; }",
    "a { height: 100vh; height: calc(100dvh - var(--bar)); }",
    "@media (width > 1px) { a { color: red; } }",
]


def lint(linter, name, lines, *options):
    program = ROOT / "node_modules/.bin" / linter
    if not program.exists():
        pytest.skip(f"Run `npm install` to get {linter}.")
    done = subprocess.run(
        [program, "--stdin", "--stdin-filename", name, *options],
        input="\n".join(lines),
        cwd=ROOT,
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode != 0
    [report] = json.loads(done.stdout or done.stderr)
    return {lines[fault["line"] - 1] for fault in report.get("messages") or report["warnings"]}


def test_newer_javascript_is_refused():
    lines = [*SCRIPT, "structuredClone([1].at(-1));"]
    assert lint("eslint", "static/js/new.js", lines, "--format=json") == set(SCRIPT)


def test_the_notice_is_held_to_es5():
    lines = ["var a;", "const b = 1;"]
    assert lint("eslint", "static/js/old_browser.js", lines, "--format=json") == {"const b = 1;"}


def test_newer_css_is_refused():
    lines = [*STYLES, "a { height: 100vh; height: 100dvh; }"]
    assert lint("stylelint", "static/css/new.css", lines, "--formatter=json") == set(STYLES)
