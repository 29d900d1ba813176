"""Data of the run's own, named by the environment that this process and its children read."""

import os
import secrets
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from tempfile import TemporaryDirectory
from typing import Final
from urllib.parse import urlsplit

import psycopg
import redis

from config.ops.loadtest.plan import RunFailed

KEPT_SETTINGS: Final = ("MELDHALL_DATABASE_POOL", "MELDHALL_WORKER_PROCESSES")
REDIS_DATABASES: Final = 16


@contextmanager
def scratch_site() -> Iterator[None]:
    for name in list(os.environ):
        if name.startswith("MELDHALL_") and name not in KEPT_SETTINGS:
            del os.environ[name]
    with ExitStack() as stack:
        folder = stack.enter_context(TemporaryDirectory(prefix="meldhall-loadtest-"))
        os.environ.update(
            DJANGO_SETTINGS_MODULE="config.settings",
            MELDHALL_DATA_DIR=folder,
            TMPDIR=folder,  # A worker that is killed leaves its files behind.
            MELDHALL_SOCKETS_PER_SOURCE="0",
            SECRET_KEY=secrets.token_urlsafe(50),
        )
        for name, scratch in (("DATABASE_URL", _new_database), ("REDIS_URL", _empty_redis)):
            if url := os.environ.get(name, "").strip():
                try:
                    os.environ[name] = stack.enter_context(scratch(url))
                except (psycopg.Error, redis.RedisError) as error:
                    raise RunFailed(f"Cannot make a scratch database at {name}: {error}") from None
        yield


@contextmanager
def _new_database(url: str) -> Iterator[str]:
    name = f"meldhall_loadtest_{secrets.token_hex(4)}"
    with psycopg.connect(url, autocommit=True, connect_timeout=5) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        try:
            yield _with_path(url, name)
        finally:
            connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@contextmanager
def _empty_redis(url: str) -> Iterator[str]:
    """Another database number, or the site's workers would take the run's tasks."""
    own = int(urlsplit(url).path.strip("/") or 0)
    for number in reversed(range(REDIS_DATABASES)):
        candidate = _with_path(url, str(number))
        with redis.Redis.from_url(candidate, socket_connect_timeout=5) as client:
            if number != own and not client.dbsize() and client.set("loadtest", 1, nx=True):
                try:
                    yield candidate
                finally:
                    client.flushdb()
                return
    raise RunFailed("Redis has no empty database number to borrow.")


def _with_path(url: str, path: str) -> str:
    # Not geturl, which drops the slashes of postgres:///name.
    parts = urlsplit(url)
    return f"{parts.scheme}://{parts.netloc}/{path}?{parts.query}".removesuffix("?")
