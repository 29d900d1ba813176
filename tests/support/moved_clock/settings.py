"""The real site, with its clock ahead by the seconds in the file that `AHEAD_FILE` names."""

import os
from datetime import timedelta
from pathlib import Path

from django.apps import AppConfig
from django.utils import timezone

from config.settings import *  # noqa: F403
from config.settings import INSTALLED_APPS

_true_now = timezone.now
timezone.now = lambda: (
    _true_now() + timedelta(seconds=int(Path(os.environ["AHEAD_FILE"]).read_text()))
)


class MovedClock(AppConfig):
    name = "tests.support.moved_clock"
    path = str(Path(__file__).parent)

    def ready(self):
        from games.play import clock

        # A leap of the clock stands for time in which the site was up.
        clock.OUTAGE = timedelta(days=365)


INSTALLED_APPS.append(f"{__name__}.MovedClock")
