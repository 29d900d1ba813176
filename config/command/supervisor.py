"""Runs the processes of the full stack so that they start and stop together."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Collection, Mapping, Sequence

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
GRACE_SECONDS = 10
POLL_SECONDS = 0.1

Child = subprocess.Popen[bytes]


def command(*arguments: str) -> list[str]:
    # -P, or a folder named "config" in the current directory would be run instead.
    return [sys.executable, "-P", "-m", "config", *arguments, "--supervised"]


def supervise(commands: Mapping[str, Sequence[str]]) -> None:
    """Run until told to stop, or until one of the processes ends."""
    received: list[int] = []
    for number in STOP_SIGNALS:
        if number != signal.SIGHUP or signal.getsignal(number) != signal.SIG_IGN:  # nohup
            signal.signal(number, lambda caught, _frame: received.append(caught))
    children: dict[str, Child] = {}
    try:
        for name, arguments in commands.items():
            # In a group of its own, a child gets one signal from us and none from the terminal.
            children[name] = subprocess.Popen(  # noqa: S603  # Our own command line.
                arguments, stdin=subprocess.PIPE, start_new_session=True
            )
        while not received:
            for name, child in children.items():
                if child.poll() is not None and not received:
                    sys.exit(
                        f"meldhall: The {name} process {_fate(child.returncode)}, "
                        "so the others were stopped."
                    )
            time.sleep(POLL_SECONDS)
    finally:
        _stop(children.values())


def stop_when_orphaned() -> None:
    """In a child: the pipe from the supervisor closes when that ends, even by SIGKILL."""

    def watch() -> None:
        while os.read(0, 1):
            pass
        os.kill(os.getpid(), signal.SIGTERM)

    threading.Thread(target=watch, name="orphan-watch", daemon=True).start()


def _stop(children: Collection[Child]) -> None:
    for child in children:
        child.terminate()
    deadline = time.monotonic() + GRACE_SECONDS
    for child in children:
        with contextlib.suppress(subprocess.TimeoutExpired):
            child.wait(max(0, deadline - time.monotonic()))
        # The whole group, since a worker that was killed leaves its pool behind.
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
        child.wait()


def _fate(status: int) -> str:
    if status < 0:
        return f"was ended by signal {-status}"
    return f"exited with status {status}"
