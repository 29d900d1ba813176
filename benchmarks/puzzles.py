"""How long a puzzle takes to make, and to open on a new site on which no job has run.

Run with `.venv/bin/python -m benchmarks.puzzles`.
"""

import statistics
import tempfile
import time
import urllib.request
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psutil

from games.engine.puzzles.grades import DIFFICULTIES, WEEK, Grade
from games.engine.puzzles.making import EFFORT, make_puzzle
from tests.support.servers import Server

SEEDS = 200
TARGET_MS = 300


def making(name: str, grade: Grade) -> tuple[int, int]:
    """Prints CPU times. Returns the most effort that a number took, and that number."""
    times, efforts = [], []
    for number in range(1, SEEDS + 1):
        began = time.process_time()
        efforts.append((make_puzzle(f"{name}-{number}".encode(), grade).effort_spent, number))
        times.append(1000 * (time.process_time() - began))
    print(
        f"Making {name}: median {statistics.median(times):.0f} ms, worst {max(times):.0f} ms;",
        f"{sum(effort > EFFORT for effort, _ in efforts)} of {SEEDS} reached the limit",
    )
    return max(efforts)


def opening(what: str, paths: list[str]) -> float:
    """The first of `paths` is the first page that the site ever serves. Returns the worst time."""
    opener = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    clock, cpu = [], []
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder), from_nothing=True) as server:
        assert server.process
        process = psutil.Process(server.process.pid)
        for path in paths:
            began, used = time.perf_counter(), sum(process.cpu_times()[:2])
            with opener.open(server.url + path) as page:
                assert b'id="exercise"' in page.read()
            clock.append(1000 * (time.perf_counter() - began))
            cpu.append(1000 * (sum(process.cpu_times()[:2]) - used))
    print(f"Opening {what}: worst {max(clock):.0f} ms by the clock, {max(cpu):.0f} ms of CPU")
    return max(clock)


def main() -> None:
    costliest = {name: making(name, grade) for name, grade in DIFFICULTIES.items()}
    making("Sunday's", WEEK[-1])
    effort, number = costliest["hard"]
    assert effort > EFFORT, "The worst case is one that reaches the limit."
    today = datetime.now(UTC).date()
    week = [f"/puzzles/{today - timedelta(days)}/" for days in range(1, 7)]
    worst = max(
        opening("today's, then the rest of the week", ["/puzzles/today/", *week]),
        opening(f"hard {number}, which reaches the limit", [f"/puzzles/hard/{number}/"]),
    )
    print(f"The target of {TARGET_MS} ms is {'met' if worst < TARGET_MS else 'missed'}.")


if __name__ == "__main__":
    main()
