"""The load test runs from start to end. What it measures is not judged here."""

import os
import re
import subprocess
import sys

import pytest


@pytest.mark.slow
@pytest.mark.longest
def test_a_tiny_run_prints_every_figure_and_leaves_nothing_behind(tmp_path):
    site, scratch = tmp_path / "site", tmp_path / "scratch"
    scratch.mkdir()
    tiny = ["--rooms", "2", "--pace", "1", "--seconds", "1", "--deadlines", "3"]

    run = subprocess.run(
        [sys.executable, "-m", "config", "manage", "loadtest", *tiny],
        env={**os.environ, "MELDHALL_DATA_DIR": str(site), "TMPDIR": str(scratch)},
        capture_output=True,
        text=True,
        timeout=180,
        check=False,
    )

    assert run.returncode == 0, run.stderr
    for server in ("Baseline", "Meldhall"):
        assert re.search(rf"{server}, 2 rooms, every 1 s +2 +\d+( +[\d.]+ ms){{3}}", run.stdout)
    for figure in ("against the baseline's", "last quarter", "3 deadlines", "Memory a socket"):
        assert figure in run.stdout
    assert list(scratch.iterdir()) == []
    assert list(site.glob("*.sqlite3")) == []
