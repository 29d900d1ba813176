"""`manage.py solve`: the best lay for each position in a file."""

import json
import sys
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from games.engine.solver import best_lay
from games.engine.solver.positions import BadPosition, read_position
from games.engine.tile_rummy import OPENING

BOM = "\ufeff"


class Command(BaseCommand):
    help = "Prints the best lay for each position in a file of JSON lines."
    requires_system_checks = ()  # It needs nothing of the site, and starts sooner without.

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", help="the positions, or - for standard input")
        parser.add_argument(
            "--objective",
            choices=["tiles", "points"],
            default="tiles",
            help="what to shed most of (default: tiles)",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        bad_lines = 0
        lines = _read_lines(options["file"])
        if not any(map(str.strip, lines)):
            self.stderr.write("The input holds no positions.")
        for number, line in enumerate(lines, 1):
            if not line.strip():
                continue
            try:
                position = read_position(line)
            except BadPosition as error:
                self.stderr.write(f"Line {number}: {error}")
                bad_lines += 1
                continue
            opening = 0 if position.opened else OPENING
            best = best_lay(
                position.table, position.rack, opening=opening, objective=options["objective"]
            )
            answer = {"id": position.id, "tiles": len(best.laid), "table": best.table}
            self.stdout.write(json.dumps(answer))
        if bad_lines:
            raise CommandError(f"{bad_lines} bad {'line' if bad_lines == 1 else 'lines'}.")


def _read_lines(name: str) -> list[str]:
    try:
        data = sys.stdin.buffer.read() if name == "-" else Path(name).read_bytes()
    except OSError as error:
        raise CommandError(f"Cannot read {name}: {error.strerror}.") from None
    encoding = json.detect_encoding(data)
    try:
        text = data.decode(encoding)
    except UnicodeDecodeError:
        # Bytes that are not UTF-8 most likely come from a Windows editor.
        text = data.decode("cp1252" if encoding == "utf-8" else encoding, errors="replace")
    # `splitlines` would also split at characters that a JSON string may hold.
    lines = text.replace("\r\n", "\n").replace("\r", "\n").split("\n")
    # Files that were joined have a byte order mark at each seam.
    return [line.lstrip(BOM) for line in lines]
