from tests.support.time_fixtures import clock, rivals  # noqa: F401
