"""Which failures are worth sending the same command again for."""

from typing import Final

from django.db import InterfaceError, OperationalError

# Postgres's limits exceeded, and SQLite's plain errors: the same statement would fail the same way.
LASTING_SQLSTATES: Final = ("54",)
LASTING_SQLITE_ERRORS: Final = {"SQLITE_ERROR", "SQLITE_TOOBIG"}


def may_pass(error: BaseException) -> bool:
    """A lost connection, a busy database or a deadlock; never a value that it will not store."""
    cause = error.__cause__
    return (
        isinstance(error, OperationalError | InterfaceError)
        and not (getattr(cause, "sqlstate", None) or "").startswith(LASTING_SQLSTATES)
        and getattr(cause, "sqlite_errorname", None) not in LASTING_SQLITE_ERRORS
    )
