from uuid import uuid4

import pytest
from django.conf import settings
from django.test import override_settings


@pytest.fixture(autouse=True)
def fresh_limits():
    # A new prefix, since clearing Redis would clear it for tests in other processes too.
    cache = {**settings.CACHES["default"], "KEY_PREFIX": uuid4().hex}
    with override_settings(CACHES={"default": cache}):
        yield
