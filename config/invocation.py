"""Commands for the host to type: each works in a new shell, in any folder, on this site."""

import os
import shlex
import sys
from pathlib import Path
from urllib.parse import parse_qs, unquote, urlsplit

from config import data_folder

SERVICES = ("DATABASE_URL", "REDIS_URL")


def program() -> str:
    return shlex.join(_program())


def command(*arguments: str) -> str:
    """For the terminal. It sets the variables that hold no secret."""
    variables = [f"{name}={shlex.quote(url)}" for name, url in _shown_variables().items()]
    return " ".join([*variables, shlex.join(_words(arguments))])


def public_command(*arguments: str) -> str:
    """For a page that anyone may read: it names neither a service nor the host's home folder."""
    home = os.path.expanduser("~").rstrip("/") + "/"  # noqa: PTH111  # Path.home() can raise.
    return " ".join(
        f"~/{shlex.quote(word.removeprefix(home))}"
        if home != "/" and word.startswith(home)
        else shlex.quote(word)
        for word in _words(arguments)
    )


def given_variables() -> list[str]:
    """Those that say which site this is, besides its folder."""
    return [name for name in (*SERVICES, "SECRET_KEY") if os.environ.get(name, "").strip()]


def secret_variables() -> list[str]:
    """Those that `command` leaves for the host to set."""
    return [name for name in given_variables() if name not in _shown_variables()]


def data_dir() -> Path:
    """Not from the settings, since reading those makes the folder."""
    return data_folder.locate(os.environ.get("MELDHALL_DATA_DIR", "").strip())


def _words(arguments: tuple[str, ...]) -> list[str]:
    return [*_program(), *arguments, "--data-dir", str(data_dir())]


def _program() -> list[str]:
    """By its whole path, as a virtual environment is seldom on PATH."""
    for path in (Path(sys.argv[0]), Path(sys.executable).with_name("meldhall")):
        if path.name == "meldhall" and path.is_file():
            return [str(path.parent.resolve() / path.name)]
    return [sys.executable, "-P", "-m", "config"]


def _shown_variables() -> dict[str, str]:
    urls = {name: os.environ[name].strip() for name in given_variables() if name in SERVICES}
    return {name: url for name, url in urls.items() if not _may_hold_a_password(url)}


def _may_hold_a_password(url: str) -> bool:
    try:
        query = parse_qs(urlsplit(url).query)
    except ValueError:
        return True
    # By hand, since an unescaped "#" or "/" in a password hides it from urlsplit.
    credentials = unquote(url.partition("://")[2].rpartition("@")[0])
    return ":" in credentials or any("password" in name.lower() for name in query)
