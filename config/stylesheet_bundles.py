"""A stylesheet's `@import` lines are replaced by their files as it is served.

Many small files cost a header each and compress badly. Unreplaced, as in DEBUG, they still work.
"""

import re
from pathlib import Path
from typing import Final
from urllib.parse import urljoin

from django.conf import settings
from django.contrib.staticfiles import finders

_IMPORT: Final = re.compile(r'^@import "([^"]+)";', re.MULTILINE)
_URL: Final = re.compile(r'url\("([^"#]+)"\)')


def with_imports(styles: bytes, address: str) -> bytes:
    return _IMPORT.sub(lambda line: _moved(urljoin(address, line[1])), styles.decode()).encode()


def _moved(address: str) -> str:
    """A file's rules, with addresses that hold wherever the rules stand."""
    file = finders.find(address.removeprefix(settings.STATIC_URL))
    if file is None:
        raise FileNotFoundError(f"A stylesheet imports {address}, which does not exist.")
    rules = Path(file).read_text("utf-8")
    return _URL.sub(lambda found: f'url("{urljoin(address, found[1])}")', rules)
