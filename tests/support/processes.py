"""Small helpers for tests that start real programs on loopback."""

import os
import random
import signal
import socket
import subprocess
import time
from collections.abc import Callable
from contextlib import suppress


def free_port() -> int:
    """A port below those that outgoing connections take, so it stays free over a restart."""
    while True:
        port = random.SystemRandom().randrange(20000, 32000)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


def is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def wait_until(condition: Callable[[], object], what: str, seconds: float = 60) -> None:
    deadline = time.monotonic() + seconds
    while not condition():
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}.")
        time.sleep(0.05)


def crash(process: subprocess.Popen[bytes]) -> None:
    """kill -9 a process and all below it, so that none of them tidies up after another."""
    process.send_signal(signal.SIGSTOP)  # Now it can neither fork nor reap, so the list holds.
    children: set[int] = set()
    parents = {process.pid}
    while parents := {pid for pid, parent in _living().items() if parent in parents}:
        children |= parents
        for child in parents:
            with suppress(ProcessLookupError):
                os.kill(child, signal.SIGSTOP)
    for child in children:
        with suppress(ProcessLookupError):
            os.kill(child, signal.SIGKILL)
    process.kill()
    process.wait()
    wait_until(lambda: children.isdisjoint(_living()), "the children to die")


def _living() -> dict[int, int]:
    """Each process's parent."""
    table = subprocess.check_output(["ps", "-A", "-o", "pid=,ppid=,stat="], text=True)
    rows = (line.split() for line in table.splitlines())
    return {int(pid): int(parent) for pid, parent, state in rows if not state.startswith("Z")}
