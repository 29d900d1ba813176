"""The real `meldhall` command, run on loopback."""

import os
import signal
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Self

from tests.support.migrated import copy_migrated_database
from tests.support.processes import crash, free_port, wait_until

MELDHALL = str(Path(sys.executable).with_name("meldhall"))
SITE_VARIABLES = ("DATABASE_URL", "REDIS_URL", "SECRET_KEY", "DJANGO_SETTINGS_MODULE", "MELDHALL_")
READY_LINES = {"worker": "worker is running", "beat": "beat is running"}


def environment(data_dir: Path, extra: dict[str, str] | None = None) -> dict[str, str]:
    """The test run's environment, without anything that would configure a site."""
    kept = {name: text for name, text in os.environ.items() if not name.startswith(SITE_VARIABLES)}
    return {**kept, "MELDHALL_DATA_DIR": str(data_dir), **(extra or {})}


def run_meldhall(
    data_dir: Path, *args: str, env: dict[str, str] | None = None
) -> subprocess.CompletedProcess[str]:
    """Run a command that ends by itself."""
    return subprocess.run(
        [MELDHALL, *args],
        env=environment(data_dir, env),
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        timeout=120,
        check=False,
    )


class Server:
    """Embedded, unless `env` holds DATABASE_URL and REDIS_URL.

    An empty folder is given a migrated database, unless the server is to start `from_nothing`.
    """

    def __init__(
        self,
        data_dir: Path,
        *args: str,
        env: dict[str, str] | None = None,
        from_nothing: bool = False,
    ) -> None:
        self.from_nothing = from_nothing
        self.data_dir = data_dir
        self.args = args
        self.env = env or {}
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process: subprocess.Popen[bytes] | None = None
        self._log = tempfile.TemporaryFile("a+b")  # noqa: SIM115  # Read after the server stops.

    def __enter__(self) -> Self:
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()
        # pytest shows this when the test fails.
        sys.stdout.write(self.output())

    def __del__(self) -> None:
        self._log.close()

    def command(self) -> list[str]:
        return [MELDHALL, *self.args, "--port", str(self.port)]

    def ready_lines(self) -> list[str]:
        if self.args and self.args[0] in READY_LINES:
            return [READY_LINES[self.args[0]]]
        is_whole_stack = self.env.get("DATABASE_URL") and "web" not in self.args
        return ["Press Ctrl-C", *(READY_LINES.values() if is_whole_stack else [])]

    def start(self) -> None:
        """Return once every process is ready. A restart keeps the port and the data."""
        assert self.process is None or self.process.poll() is not None, "already running"
        is_empty = self.data_dir.is_dir() and not any(self.data_dir.iterdir())
        if is_empty and not self.from_nothing and not self.env.get("DATABASE_URL"):
            copy_migrated_database(self.data_dir / "meldhall.sqlite3")
        earlier = len(self.output())
        self.process = process = subprocess.Popen(
            self.command(),
            env=environment(self.data_dir, self.env),
            stdin=subprocess.DEVNULL,
            stdout=self._log,
            stderr=subprocess.STDOUT,
            # A test run in the background ignores Ctrl-C, and the server would inherit that.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),  # noqa: PLW1509
        )

        def is_ready() -> bool:
            assert process.poll() is None, "the server ended while starting"
            news = self.output()[earlier:]
            return all(line in news for line in self.ready_lines())

        try:
            wait_until(is_ready, "the server to start")
        except BaseException as error:
            self.kill()
            error.add_note(self.output())
            raise

    def stop(self, number: int = signal.SIGTERM) -> None:
        if self.process is None:
            return
        self.process.send_signal(number)
        try:
            self.process.wait(20)
        finally:
            self.process.kill()
            self.process.wait()

    def kill(self) -> None:
        self.stop(signal.SIGKILL)

    def crash(self) -> None:
        """Unlike `kill`, this takes its children too."""
        if self.process is not None and self.process.poll() is None:
            crash(self.process)

    def output(self) -> str:
        """All that the server has printed, over every start."""
        file = self._log.fileno()
        return os.pread(file, os.fstat(file).st_size, 0).decode(errors="replace")

    def shell(self, code: str) -> str:
        """Run Python on the server's data, and return what it printed."""
        arguments = ("manage", "shell", "--verbosity=0", "--command", code)
        done = run_meldhall(self.data_dir, *arguments, env=self.env)
        assert done.returncode == 0, done.stderr
        return done.stdout.strip()
