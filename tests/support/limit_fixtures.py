from uuid import uuid4

import pytest


@pytest.fixture(autouse=True)
def fresh_limits(settings):
    # A new prefix, since clearing Redis would clear it for tests in other processes too.
    settings.CACHES = {"default": {**settings.CACHES["default"], "KEY_PREFIX": uuid4().hex}}
