"""Makes sure of the database and Redis before anything starts, and says plainly what is wrong."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING, Any
from urllib.parse import urlsplit

from django.conf import settings
from django.core.cache import cache
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command
from django.db import DatabaseError, connection

from config import last_start

if TYPE_CHECKING:
    import psycopg

logger = logging.getLogger(__name__)

KEY_MARK = "secret-key-mark"
MIGRATION_LOCK = int.from_bytes(b"meldhall")


def check_postgres() -> None:
    _connect_to_postgres().close()


def check_redis() -> None:
    import redis

    try:
        url = settings.REDIS_URL
        with redis.Redis.from_url(url, socket_connect_timeout=5, socket_timeout=5) as client:
            client.ping()
    except (redis.RedisError, TypeError, ValueError) as error:
        address = urlsplit(settings.REDIS_URL).netloc.rpartition("@")[2]
        raise ImproperlyConfigured(
            f"Cannot reach Redis at {address} (REDIS_URL): {_first_line(error)}"
        ) from None


def check_secret_key() -> None:
    """Only a warning, since a host may have changed the key on purpose."""
    mark = last_start.key_mark()
    if cache.get(KEY_MARK, mark) != mark:
        logger.warning(
            "This process has another secret key than the last that started on this site. "
            "Give every machine the same SECRET_KEY, or visitors will be signed out."
        )
    cache.set(KEY_MARK, mark, timeout=None)


def migrate() -> None:
    try:
        with _one_migration_at_a_time():
            call_command("migrate", interactive=False, verbosity=0)
    except DatabaseError as error:
        raise database_problem("set up", error) from None
    finally:
        close_database()


def close_database() -> None:
    connection.close()
    if close_pool := getattr(connection, "close_pool", None):
        close_pool()


def database_problem(verb: str, error: Exception) -> ImproperlyConfigured:
    name = settings.DATABASES["default"]["NAME"]
    which = name if settings.EMBEDDED else f"{name!r} (DATABASE_URL)"
    return ImproperlyConfigured(f"Cannot {verb} the database {which}: {_first_line(error)}")


@contextmanager
def _one_migration_at_a_time() -> Iterator[None]:
    """Several web processes may start together. Embedded, the folder's lock sees to this."""
    if settings.EMBEDDED:
        yield
        return
    import psycopg

    from config import pooler

    try:
        with pooler.locked(_connect_to_postgres(), MIGRATION_LOCK):
            yield
    except psycopg.Error as error:
        raise database_problem("reach", error) from None


def _connect_to_postgres() -> "psycopg.Connection[Any]":
    """Go round the pool, which would retry until its timeout and then hide the reason."""
    import psycopg

    try:
        return psycopg.connect(**connection.get_connection_params(), autocommit=True)
    except psycopg.Error as error:
        raise database_problem("reach", error) from None


def _first_line(error: Exception) -> str:
    return " ".join(str(error).strip().partition("\n")[0].split())
