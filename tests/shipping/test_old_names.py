"""A program written against a release still finds every name, and may pass what it passed."""

import inspect
import json
import subprocess
import sys
import warnings
from functools import reduce
from importlib import import_module
from pathlib import Path

import pytest

from config.old_names import OLD_NAMES as OF_CONFIG
from games.old_names import OLD_NAMES as OF_GAMES
from lobby.old_names import OLD_NAMES as OF_LOBBY

RELEASED = [
    (module, names)
    for file in sorted((Path(__file__).parents[1] / "data").glob("names-*.json"))
    for module, names in json.loads(file.read_text()).items()
]
OLD_NAMES = OF_CONFIG | OF_GAMES | OF_LOBBY


def find(path):
    module, _, name = path.partition(":")
    return reduce(getattr, filter(None, name.split(".")), import_module(module))


def check_arguments(function, released):
    """`released` is as in "a b= * c", where = marks a default."""
    positional, _, keywords = (part.split() for part in released.partition("*"))
    signature = inspect.signature(function)
    required = [name for name in positional + keywords if not name.endswith("=")]
    signature.bind(**dict.fromkeys(required))
    bound = signature.bind(*positional, **{name.rstrip("="): None for name in keywords})
    assert list(bound.arguments)[: len(positional)] == [name.rstrip("=") for name in positional]


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_every_released_name_is_there_with_its_arguments():
    broken = []
    for module, names in RELEASED:
        for name, arguments in {"": None, **names}.items():
            try:
                found = find(f"{module}:{name}")
                if arguments is not None:
                    check_arguments(found, arguments)
            except (ImportError, AttributeError, TypeError, AssertionError) as error:
                broken.append(f"{module}:{name}: {error}")
    assert broken == []


@pytest.mark.parametrize(("old", "new"), OLD_NAMES.items())
def test_an_old_name_warns_and_says_where_to_look(old, new):
    sys.modules.pop(old, None)
    with pytest.warns(DeprecationWarning, match="is now") as caught:
        found = find(old)
    assert new.replace(":", ".") in str(caught[-1].message)
    if ":" in old:
        assert found is find(new)


def test_the_projects_own_code_may_use_none():
    with pytest.raises(DeprecationWarning):
        find("games.clock:OUTAGE")


def test_patching_an_old_name_patches_the_new_and_is_undone(monkeypatch):
    before = find("lobby.live.heartbeats:BEAT_SECONDS")
    with warnings.catch_warnings(action="ignore"), monkeypatch.context() as patch:
        patch.setattr(find("lobby.heartbeats"), "BEAT_SECONDS", 1)
        assert find("lobby.live.heartbeats:BEAT_SECONDS") == 1
    assert find("lobby.live.heartbeats:BEAT_SECONDS") == before


def test_the_warning_names_the_line_of_a_program_that_never_set_django_up():
    program = "from games.changes import with_changes; print(with_changes({}, {}))"
    done = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    )
    assert done.stdout == "{}\n"
    assert "<string>:1: DeprecationWarning: games.changes is now games.play" in done.stderr
