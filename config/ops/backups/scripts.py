"""Fits the SQL that one version of pg_dump wrote to another version of the server and of psql."""

import re
from collections.abc import Collection, Iterable, Iterator
from typing import Final

_SETTING: Final = re.compile(rb"SET (\w+) = ")
_ROWS_BEGIN: Final = re.compile(rb"COPY .* FROM stdin;$")
_SITES_SCHEMA: Final = re.compile(rb"CREATE TABLE (.+)\.django_migrations \($")


def fitted(lines: Iterable[bytes], settings: Collection[str], *, restrict: bool) -> Iterator[bytes]:
    """Leave out settings that the server lacks, and `\\restrict` if psql does. No row changes."""
    among_rows = False
    for line in lines:
        if among_rows:
            among_rows = line != b"\\.\n"
        elif _ROWS_BEGIN.match(line):
            among_rows = True
        elif setting := _SETTING.match(line):
            if setting[1].decode().lower() not in settings:
                continue
        elif not restrict and line.startswith((b"\\restrict ", b"\\unrestrict ")):
            continue
        yield line


def schema_of_site(lines: Iterable[bytes]) -> str | None:
    for line in lines:
        if found := _SITES_SCHEMA.match(line):
            name = found[1].decode()
            return name[1:-1].replace('""', '"') if name.startswith('"') else name
    return None
