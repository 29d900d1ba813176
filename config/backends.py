"""The settings that differ between the two ways of running."""

import re
from pathlib import Path
from typing import Any
from urllib.parse import parse_qs, urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

SQLITE_PRAGMAS = (
    # On macOS a plain fsync leaves the data in the drive's cache. Elsewhere these two do nothing.
    "fullfsync=ON",
    "checkpoint_fullfsync=ON",
    "journal_mode=WAL",
    # FULL, because an acknowledged move must survive a power cut.
    "synchronous=FULL",
    # In pages. Only a last resort: the backend checkpoints sooner, in a thread of its own.
    "wal_autocheckpoint=8000",
)


def is_embedded(database_url: str, redis_url: str) -> bool:
    if bool(database_url) != bool(redis_url):
        given, missing = "DATABASE_URL", "REDIS_URL"
        if redis_url:
            given, missing = missing, given
        raise ImproperlyConfigured(
            f"{given} is set but {missing} is not. "
            "Set both for the full stack, or neither to run embedded."
        )
    return not database_url


def sqlite(file: Path) -> dict[str, Any]:
    return {
        "ENGINE": "config.databases.sqlite",
        "NAME": file,
        "OPTIONS": {
            # A transaction that starts as a reader cannot wait for the write lock: it fails at
            # once with "database is locked".
            "transaction_mode": "IMMEDIATE",
            "timeout": 20,
            "init_command": "; ".join(f"PRAGMA {pragma}" for pragma in SQLITE_PRAGMAS),
        },
    }


def postgres(url: str, *, pool_size: int) -> dict[str, Any]:
    database: dict[str, Any] = {}
    if url.startswith(("postgres://", "postgresql://")) and _has_readable_port(url):
        database = environ.Env.db_url_config(url)
    if not database.get("NAME"):
        # The value is not repeated, as it may hold a password.
        raise ImproperlyConfigured(
            "DATABASE_URL must look like postgres://user:password@host:5432/database"
        )
    database["ENGINE"] = "config.databases.postgres"
    options = {"connect_timeout": 5, **database.get("OPTIONS", {})}
    if pool_size:
        # Reconnecting gives up early and starts afresh, since its delay doubles with each try.
        options["pool"] = {
            "min_size": min(2, pool_size),
            "max_size": pool_size,
            "timeout": 10,
            "reconnect_timeout": 3,
        }
    return {**database, "OPTIONS": options, "CONN_HEALTH_CHECKS": True}


def drop_pool(database: dict[str, Any]) -> None:
    """Connect directly, for a process that forks or wants only one connection."""
    database.get("OPTIONS", {}).pop("pool", None)


def redis_channel_layer(url: str) -> dict[str, Any]:
    import redis

    return {
        # The list-based layer drops messages silently past its capacity, and its sockets go deaf
        # when Redis loses its keys.
        "BACKEND": "config.redis_layer.RedisChannelLayer",
        "CONFIG": {
            "hosts": [
                {
                    "address": url,
                    "socket_connect_timeout": 5,
                    "socket_timeout": 15,
                    "max_connections": 1000,
                    # Once, so that a connection from before a restart of Redis fails nobody.
                    "retry_on_error": [redis.ConnectionError],
                }
            ],
            # Pub/sub ignores the database number, so two sites would hear each other.
            "prefix": f"meldhall.{_redis_database_number(url)}.",
        },
    }


def redis_cache(url: str) -> dict[str, Any]:
    return {
        "BACKEND": "django.core.cache.backends.redis.RedisCache",
        "LOCATION": url,
        "KEY_PREFIX": "meldhall",
        "OPTIONS": {"socket_connect_timeout": 2, "socket_timeout": 2},
    }


def mail(url: str) -> dict[str, Any]:
    """Django's EMAIL_ settings."""
    if not (url.startswith(("smtp://", "smtp+tls://", "smtp+ssl://")) and _has_readable_port(url)):
        raise ImproperlyConfigured("EMAIL_URL must look like smtp+tls://user:password@host:587")
    found = environ.Env.email_url_config(url)
    usual_port = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}[urlsplit(url).scheme]
    return {**found, "EMAIL_PORT": found["EMAIL_PORT"] or usual_port}


def _redis_database_number(url: str) -> int:
    if url.startswith(("redis://", "rediss://")) and _has_readable_port(url):
        parts = urlsplit(url)
        number = re.fullmatch(r"/?([0-9]*)", parts.path)
        if number and "db" not in parse_qs(parts.query):
            return int(number[1] or 0)
    raise ImproperlyConfigured("REDIS_URL must look like redis://host:6379/0")


def _has_readable_port(url: str) -> bool:
    try:
        return urlsplit(url).port != 0
    except ValueError:
        return False
