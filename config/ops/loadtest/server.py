"""The servers under test, as child processes on loopback."""

import asyncio
import os
import signal
import socket
import subprocess
import sys
from collections.abc import AsyncIterator, Iterator
from contextlib import ExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import dataclass
from typing import Final

import psutil
from django.conf import settings

from config.ops.loadtest import shares
from config.ops.loadtest.plan import RunFailed

HOST: Final = "127.0.0.1"
PATIENCE_SECONDS: Final = 60
WORKERS: Final = 2


@dataclass(frozen=True)
class Server:
    address: str
    web: psutil.Process

    def cpu_seconds(self) -> float:
        times = self.web.cpu_times()
        return times.user + times.system

    def memory_bytes(self) -> int:
        return self.web.memory_info().rss


@asynccontextmanager
async def serving(module: str, *, with_timers: bool) -> AsyncIterator[Server]:
    """`module` takes the arguments of the `meldhall` command."""
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    with ExitStack() as stack:
        web = stack.enter_context(_child(module, "web", "--host", HOST, "--port", str(port)))
        if workers := WORKERS if with_timers and not settings.EMBEDDED else 0:
            for _ in range(workers):
                stack.enter_context(_child("config.ops.loadtest.shares", "worker"))
            stack.enter_context(_child(module, "beat"))
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not (_is_listening(port) and shares.workers_ready() >= workers):
                if web.poll() is not None:
                    raise RunFailed("The server did not start.")
                await asyncio.sleep(0.1)
        yield Server(f"{HOST}:{port}", psutil.Process(web.pid))


@contextmanager
def _child(module: str, *arguments: str) -> Iterator[subprocess.Popen[bytes]]:
    # A supervised process stops when this pipe closes, so it cannot outlive even a killed run.
    with subprocess.Popen(  # noqa: S603  # Our own command line.
        [sys.executable, "-P", "-m", module, *arguments, "--supervised"],
        stdin=subprocess.PIPE,
        stdout=subprocess.DEVNULL,
        start_new_session=True,
    ) as child:
        try:
            yield child
        finally:
            # Its data is thrown away, so nothing is gained by seeing each socket out.
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(child.pid, signal.SIGKILL)


def _is_listening(port: int) -> bool:
    with socket.socket() as probe:
        return probe.connect_ex((HOST, port)) == 0
