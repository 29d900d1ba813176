import pytest


def pytest_itemcollected(item):
    # The engine knows no database, so one way of running is enough.
    item.add_marker(pytest.mark.slow)
