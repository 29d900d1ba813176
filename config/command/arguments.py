"""The command line of `meldhall`."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NoReturn

from django.core.exceptions import ImproperlyConfigured

from config import invocation

PROCESSES = ("web", "worker", "beat")
EPILOG = """\
{program} manage COMMAND
runs one of Django's management commands. Give it the server's --data-dir.

With DATABASE_URL and REDIS_URL set, Meldhall runs on Postgres, Redis and Celery.
With neither, it runs embedded: one process and an SQLite file."""


@dataclass(frozen=True)
class Serve:
    process: str | None
    host: str
    port: int
    data_dir: str | None
    public_url: str | None
    supervised: bool


@dataclass(frozen=True)
class Manage:
    data_dir: str | None
    arguments: list[str]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise ImproperlyConfigured(f"{message}. See `{invocation.program()} --help`.")


def parse(argv: Sequence[str]) -> Serve | Manage:
    # --data-dir may come before or after "manage"; all else after it belongs to Django.
    shared = _Parser(add_help=False, allow_abbrev=False)
    shared.add_argument("--data-dir", metavar="DIR", help="where to keep the database and the key")
    known, rest = shared.parse_known_args(argv)
    if rest[:1] == ["manage"]:
        return Manage(known.data_dir, rest[1:])
    return Serve(**vars(_serve_parser(shared).parse_args(argv)))


def _serve_parser(shared: argparse.ArgumentParser) -> argparse.ArgumentParser:
    parser = _Parser(
        prog="meldhall",
        description="Run Meldhall, a site for playing tile games with friends.",
        epilog=EPILOG.format(program=invocation.program()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        parents=[shared],
        allow_abbrev=False,
    )
    parser.add_argument(
        "process", nargs="?", choices=PROCESSES, help="start only this process of the full stack"
    )
    where = parser.add_mutually_exclusive_group()
    where.add_argument("--host", default="127.0.0.1", help="address to listen on (%(default)s)")
    where.add_argument(
        "--lan",
        dest="host",
        action="store_const",
        const="0.0.0.0",  # noqa: S104  # Every interface is what --lan asks for.
        help="let in other devices on this network",
    )
    parser.add_argument("--port", type=_port, default=8000, help="port to listen on (%(default)s)")
    parser.add_argument("--public-url", metavar="URL", help="the address of your tunnel or proxy")
    parser.add_argument("--supervised", action="store_true", help=argparse.SUPPRESS)
    return parser


def _port(text: str) -> int:
    if not (text.isdecimal() and 1 <= int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"must be a number from 1 to 65535, not {text!r}")
    return int(text)
