from uuid import uuid4

import pytest

from tests.support.time_fixtures import clock  # noqa: F401


@pytest.fixture(autouse=True)
def quick_passwords_and_fresh_limits(settings):
    settings.PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
    # A new prefix, since clearing Redis would clear it for tests in other processes too.
    settings.CACHES = {"default": {**settings.CACHES["default"], "KEY_PREFIX": uuid4().hex}}
