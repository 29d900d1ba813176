"""scripts/run and the suite's own rules, tried in a copy so that the real .venv is left alone."""

import os
import shutil
import subprocess
import sys

import pytest

pytestmark = pytest.mark.slow

# Stands in for Python, so that nothing is downloaded: notes each venv and install in ./calls.
FAKE_PYTHON = """#!/bin/sh
case "$*" in
"-m venv .venv") echo venv >>calls; mkdir -p .venv/bin; cp "$0" .venv/bin/python ;;
"-m pip install"*)
    echo install >>calls
    [ -z "$PIP_STATUS" ] || exit "$PIP_STATUS"
    printf '#!/bin/sh\\necho "$2"' >.venv/bin/meldhall; chmod +x .venv/bin/meldhall ;;
esac
"""
FAKE_NPM = """#!/bin/sh
echo npm >>calls
[ {status} -eq 0 ] || exit {status}
mkdir -p node_modules/axe-core && touch node_modules/axe-core/axe.min.js
"""


class Checkout:
    def __init__(self, source, root):
        self.root = root
        shutil.copytree(source / "scripts", root / "scripts")
        for name in ("pyproject.toml", "constraints.txt"):
            shutil.copy(source / name, root)
        (root / "python").write_text(FAKE_PYTHON)
        (root / "python").chmod(0o755)

    def run(self, script="run", **env):
        return subprocess.run(
            [self.root / "scripts" / script, "--data-dir", "my games"],
            env={**os.environ, "PYTHON": "./python", **env},
            capture_output=True,
            text=True,
            timeout=60,
            check=False,
        )

    def calls(self):
        return (self.root / "calls").read_text().split()


@pytest.fixture
def checkout(tmp_path, pytestconfig):
    return Checkout(pytestconfig.rootpath, tmp_path / "a folder")


def test_it_installs_once_and_again_when_the_pins_change(checkout):
    assert [checkout.run().stdout for _ in range(2)] == ["my games\n"] * 2
    assert checkout.calls() == ["venv", "install"]
    (checkout.root / "constraints.txt").write_text("django==5.2")
    checkout.run()
    assert checkout.calls() == ["venv", "install", "install"]


@pytest.mark.parametrize(
    ("status", "mending"),
    [("1", ["install"]), ("137", ["venv", "install"])],
    ids=["pip gave up", "pip was killed"],
)
def test_it_recovers_from_a_failed_install(checkout, status, mending):
    assert "The install failed" in checkout.run(PIP_STATUS=status).stderr
    assert checkout.run().returncode == 0
    assert checkout.calls() == ["venv", "install", *mending]


def test_it_remakes_a_venv_that_was_moved(checkout, tmp_path):
    checkout.run()
    checkout.root = checkout.root.rename(tmp_path / "elsewhere")
    assert checkout.run().returncode == 0
    assert checkout.calls() == ["venv", "install"] * 2


def test_it_says_when_there_is_no_python_new_enough(checkout):
    done = checkout.run(PYTHON="false")
    assert done.returncode == 1
    assert done.stderr.startswith("meldhall: Python 3.11 or newer is needed.")


@pytest.mark.parametrize(("status", "fetches"), [(0, 1), (1, 2)], ids=["online", "offline"])
def test_the_suite_fetches_axe_until_it_has_it_and_runs_either_way(checkout, status, fetches):
    npm = checkout.root / "npm"
    npm.write_text(FAKE_NPM.format(status=status))
    npm.chmod(0o755)
    for _ in range(2):
        done = checkout.run("test", PATH=f"{checkout.root}{os.pathsep}{os.environ['PATH']}")
        assert done.returncode == 0
        assert ("could not fetch axe-core" in done.stderr) == bool(status)
    assert checkout.calls() == ["venv", "install", *["npm"] * fetches]


@pytest.mark.parametrize(("ci", "outcome"), [("", "1 skipped"), ("1", "1 failed")])
def test_a_skip_fails_only_in_ci_and_the_other_way_is_deselected(
    tmp_path, pytestconfig, ci, outcome
):
    shutil.copy(pytestconfig.rootpath / "tests/conftest.py", tmp_path)
    (tmp_path / "test_sample.py").write_text(
        "import pytest\n"
        "def test_needs_something(): pytest.skip('Install it.')\n"
        "@pytest.mark.embedded\ndef test_embedded(): pass\n"
        "@pytest.mark.full_stack\ndef test_full_stack(): pass\n"
    )
    done = subprocess.run(
        [sys.executable, "-m", "pytest", "-c", pytestconfig.inipath, tmp_path],
        env={**os.environ, "CI": ci},
        cwd=pytestconfig.rootpath,
        capture_output=True,
        text=True,
        check=False,
    )
    summary = done.stdout.splitlines()[-1]
    assert all(part in summary for part in (outcome, "1 passed", "1 deselected")), done.stdout
