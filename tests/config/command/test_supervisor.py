"""The processes of the full stack start and stop together."""

import os
import signal
import subprocess

import pytest

from tests.support.processes import wait_until
from tests.support.servers import Server

pytestmark = pytest.mark.slow


def living_processes():
    """Each process id, with its parent's and its command line."""
    table = subprocess.check_output(["ps", "-A", "-ww", "-o", "pid=,ppid=,stat=,args="], text=True)
    rows = (line.split(maxsplit=3) for line in table.splitlines())
    return {int(row[0]): (int(row[1]), row[-1]) for row in rows if not row[2].startswith("Z")}


def descendants(ancestor, processes):
    children = [pid for pid, (parent, _) in processes.items() if parent == ancestor]
    return children + [pid for child in children for pid in descendants(child, processes)]


@pytest.fixture
def stack(tmp_path, full_stack_env):
    with Server(tmp_path, env=full_stack_env) as server:
        yield server


@pytest.fixture
def family(stack):
    processes = living_processes()
    members = {pid: processes[pid][1] for pid in descendants(stack.process.pid, processes)}
    assert len(members) >= 3
    return members


def wait_until_gone(family):
    wait_until(lambda: not family.keys() & living_processes(), "every process to end", 15)


@pytest.mark.parametrize("number", [signal.SIGINT, signal.SIGTERM], ids=["Ctrl-C", "SIGTERM"])
def test_stopping_the_command_stops_everything_quietly(stack, family, number):
    assert "running the full stack" in stack.output()
    earlier = len(stack.output())
    stack.stop(number)
    wait_until_gone(family)
    assert stack.process.returncode == 0
    # Each of the two Celery workers says so.
    assert set(filter(None, stack.output()[earlier:].splitlines())) == {
        "worker: Warm shutdown (MainProcess)"
    }


def test_killing_the_command_leaves_no_orphans(stack, family):
    stack.kill()
    wait_until_gone(family)
    assert "Traceback" not in stack.output()


def test_one_process_dying_stops_the_rest(stack, family):
    worker = next(pid for pid, line in family.items() if "worker" in line.split())
    os.kill(worker, signal.SIGKILL)
    assert stack.process.wait(20) == 1
    wait_until_gone(family)
    assert stack.output().endswith(
        "meldhall: The worker process was ended by signal 9, so the others were stopped.\n"
    )
