"""Fixtures for tests that start the full stack."""

import pytest

from tests.support.services import NotInstalled, Postgres, Redis


def _running(service_class):
    try:
        service = service_class()
    except NotInstalled as error:
        pytest.skip(str(error))
    with service:
        yield service


@pytest.fixture(scope="session")
def private_postgres():
    yield from _running(Postgres)


@pytest.fixture(scope="session")
def private_redis():
    yield from _running(Redis)


@pytest.fixture
def full_stack_env(private_postgres, private_redis):
    """The `env` that puts a Server on the full stack, with empty databases."""
    return {
        "DATABASE_URL": private_postgres.new_database(),
        "REDIS_URL": private_redis.new_database(),
    }
