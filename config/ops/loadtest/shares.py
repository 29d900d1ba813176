"""An ordinary worker that also notes, in the run's folder, how many timers each task served."""

import os
from pathlib import Path
from typing import Any

from celery import signals

from config.command.main import main


def workers_ready() -> int:
    return len(_files())


def served_by_each() -> list[int]:
    return [sum(map(int, file.read_text().split())) for file in _files()]


def _files() -> list[Path]:
    return sorted(Path(os.environ["MELDHALL_DATA_DIR"]).glob("*.served"))


def _note(result: object = 0, **_: Any) -> None:
    if isinstance(result, int):
        # A worker's processes are one group.
        with Path(os.environ["MELDHALL_DATA_DIR"], f"{os.getpgrp()}.served").open("a") as file:
            file.write(f"{result}\n")


if __name__ == "__main__":
    signals.worker_ready.connect(_note)
    signals.task_success.connect(_note)
    main()
