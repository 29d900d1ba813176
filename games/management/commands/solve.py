"""`manage.py solve`: the best lay for each position in a file."""

import json
import sys
from argparse import BooleanOptionalAction
from collections import defaultdict
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.engine.solver import Objective, best_lay
from games.engine.solver.notation import read_colour_names
from games.engine.solver.positions import EXAMPLE, Habits, Position, read_all

PLACES_NAMED = 5


class Command(BaseCommand):
    help = "Prints the best lay for each position in a JSON file."
    requires_system_checks = ()  # It needs nothing of the site, and starts sooner without.

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="the positions, or - for standard input")
        parser.add_argument(
            "--objective",
            choices=["tiles", "points"],
            default="tiles",
            help="what to shed most of (default: tiles)",
        )
        parser.add_argument(
            "--colours",
            "--colors",
            metavar="NAME=COLOUR,...",
            help="which of R, B, G and Y the file's own colour names mean, as in b=G,u=B",
        )
        parser.add_argument(
            "--has-opened",
            dest="opened",
            action=BooleanOptionalAction,
            help="whether the player has opened, for positions that do not say",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            colours = read_colour_names(options["colours"]) if options["colours"] else {}
        except ValueError as error:
            raise CommandError(f"--colours: {error}") from None
        faults: dict[str, list[str]] = defaultdict(list)
        stand_ins: dict[str, str] = {}
        answered = 0
        for entry in read_all(_read_text(options["file"]), Habits(colours, options["opened"])):
            if entry.position is None:
                faults[entry.fault].append(entry.where)
                continue
            self.stdout.write(_answer(entry.position, options["objective"]))
            stand_ins |= entry.stand_ins
            answered += 1
        for fault, places in faults.items():
            self.stderr.write(f"{places[0]}: {fault}{_and_elsewhere(places[1:])}")
        for name, colour in sorted(stand_ins.items()):
            self.stderr.write(f"The answers write {name} as {colour}.")
        if bad := sum(map(len, faults.values())):
            noun = "position" if any("," in places[0] for places in faults.values()) else "line"
            plural = "" if bad == 1 else "s"
            raise CommandError(f"{bad} bad {noun}{plural}. A position looks like this:\n{EXAMPLE}")
        if not answered:
            self.stderr.write("The input holds no positions.")


def _answer(position: Position, objective: Objective) -> str:
    rules = position.rules
    best = best_lay(
        position.table,
        position.rack,
        opening=0 if position.opened else rules.opening,
        objective=objective,
        high_one=rules.high_one,
        joker=rules.joker,
        effort=None,  # Nobody else waits for this process.
    )
    return json.dumps({"id": position.id, "tiles": len(best.laid), "table": best.table})


def _and_elsewhere(places: list[str]) -> str:
    if not places:
        return ""
    more = f"; and {len(places) - PLACES_NAMED} more" if len(places) > PLACES_NAMED else ""
    return f" (Also at {'; '.join(places[:PLACES_NAMED]).lower()}{more}.)"


def _read_text(name: str) -> str:
    try:
        data = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from None
    encoding = json.detect_encoding(data)
    try:
        return data.decode(encoding)
    except UnicodeDecodeError:
        # Bytes that are not UTF-8 most likely come from a Windows editor.
        return data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")
