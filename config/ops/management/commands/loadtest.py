"""`manage.py loadtest`: how much one web process can carry."""

import json
import os
import sys
from argparse import ArgumentParser, ArgumentTypeError
from typing import Any, Final

from django.core.management.base import BaseCommand

from config.ops.loadtest.plan import STAGES

OPTIONS: Final = {
    "rooms": (250, "four-seat rooms; the crowd has four times as many"),
    "pace": (5, "seconds between a room's moves"),
    "seconds": (20, "the length of each timed stage"),
    "deadlines": (2000, "turns that run out together"),
}


class Command(BaseCommand):
    help = "Start a scratch server on loopback, play games on it, and print what they cost."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        for name, (default, meaning) in OPTIONS.items():
            parser.add_argument(
                f"--{name}", type=_positive, default=default, help=f"{meaning} (%(default)s)"
            )
        parser.add_argument(
            "--stages", nargs="+", choices=STAGES, default=STAGES, help="what to measure (all)"
        )

    def handle(self, *_args: Any, **options: Any) -> None:
        # This process has loaded the site's own settings, so a new one takes its place.
        plan = json.dumps({name: options[name] for name in (*OPTIONS, "stages")})
        os.execv(sys.executable, [sys.executable, "-P", "-m", "config.ops.loadtest", plan])  # noqa: S606


def _positive(text: str) -> int:
    if not (text.isdecimal() and int(text)):
        raise ArgumentTypeError(f"must be a whole number from 1, not {text!r}")
    return int(text)
