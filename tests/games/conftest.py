from tests.support.time_fixtures import clock  # noqa: F401
