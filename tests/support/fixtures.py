"""Fixtures that several folders of tests share: the full stack, and the pseudo-locale."""

import shutil

import pytest

from tests.support import pseudo_locale
from tests.support.migrated import migrate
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


@pytest.fixture(scope="session")
def migrated_postgres(private_postgres, private_redis):
    """The name of a database to copy."""
    url = private_postgres.new_database()
    migrate(DATABASE_URL=url, REDIS_URL=private_redis.url())
    return url.rpartition("/")[2]


@pytest.fixture
def full_stack_env(private_postgres, private_redis, migrated_postgres):
    """The `env` that puts a Server on the full stack, with a new site that is migrated already."""
    return {
        "DATABASE_URL": private_postgres.new_database(copy_of=migrated_postgres),
        "REDIS_URL": private_redis.new_database(),
    }


@pytest.fixture
def empty_stack_env(private_postgres, private_redis):
    """The same with no tables."""
    return {
        "DATABASE_URL": private_postgres.new_database(),
        "REDIS_URL": private_redis.new_database(),
    }


@pytest.fixture(scope="session")
def pseudo_catalogues(tmp_path_factory):
    """The pseudo-locale's folder."""
    if not shutil.which("xgettext"):
        pytest.skip("Install GNU gettext.")
    return pseudo_locale.build(tmp_path_factory.mktemp("pseudo"))
