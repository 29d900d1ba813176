from tests.support.limit_fixtures import fresh_limits  # noqa: F401
from tests.support.time_fixtures import clock  # noqa: F401
