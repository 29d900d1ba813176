from typing import Any

from django.core.management.base import BaseCommand

from games.engine.catalogue import families
from games.ratings.updates import rebuild


class Command(BaseCommand):
    help = "Work out every rating again from the finished rated matches."

    def handle(self, *args: Any, **options: Any) -> None:
        for family in families():
            self.stdout.write(f"{family}: {rebuild(family)} rated matches")
