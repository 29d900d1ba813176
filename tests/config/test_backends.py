import pytest
from django.core.exceptions import ImproperlyConfigured

from config import backends


def test_the_two_urls_choose_the_way_of_running():
    assert backends.is_embedded("", "")
    assert not backends.is_embedded("postgres:///site", "redis://localhost")


@pytest.mark.parametrize(
    ("urls", "message"),
    [
        (("postgres:///site", ""), "DATABASE_URL is set but REDIS_URL is not"),
        (("", "redis://localhost"), "REDIS_URL is set but DATABASE_URL is not"),
    ],
)
def test_one_url_alone_is_an_error(urls, message):
    with pytest.raises(ImproperlyConfigured, match=message):
        backends.is_embedded(*urls)


def test_postgres_keeps_the_urls_options_beside_the_pool():
    database = backends.postgres("postgres://ann:p%40ss@db/site?sslmode=require", pool_size=8)
    assert (database["NAME"], database["PASSWORD"]) == ("site", "p@ss")
    assert database["OPTIONS"]["sslmode"] == "require"
    assert database["OPTIONS"]["pool"]["max_size"] == 8
    backends.drop_pool(database)
    assert set(database["OPTIONS"]) == {"sslmode", "connect_timeout"}


@pytest.mark.parametrize(
    "url", ["mysql://ann:hush@db/site", "postgres://ann:hush@db", "postgres://ann:hush@db:x/site"]
)
def test_a_bad_database_url_is_refused_without_showing_its_password(url):
    with pytest.raises(ImproperlyConfigured, match="DATABASE_URL must look like") as raised:
        backends.postgres(url, pool_size=8)
    assert "hush" not in str(raised.value)


@pytest.mark.parametrize(
    "url", ["localhost:6379", "redis://host/one", "redis://host:x/0", "redis://host?db=2"]
)
def test_a_bad_redis_url_is_refused(url):
    with pytest.raises(ImproperlyConfigured, match="REDIS_URL must look like"):
        backends.redis_channel_layer(url)
