"""Which tests run, and how: see the markers in pyproject.toml."""

import gc
import os

import pytest
from django.conf import settings

from tests.support.migrated import copy_migrated_database
from tests.support.static_index import static_files_listed_once


def pytest_report_header():
    return f"meldhall: {'embedded' if settings.EMBEDDED else 'full stack'}"


@pytest.hookimpl(optionalhook=True)
def pytest_xdist_auto_num_workers():
    """More than there are cores, because tests of real servers spend much of their time waiting."""
    return min((os.cpu_count() or 1) + 2, 8)


@pytest.hookimpl(trylast=True)  # After the folders' own conftest files have added markers.
def pytest_collection_modifyitems(config, items):
    items.sort(key=lambda item: not item.get_closest_marker("longest"))
    other_way = "full_stack" if settings.EMBEDDED else "embedded"
    deselected = [item for item in items if item.get_closest_marker(other_way)]
    if deselected:
        items[:] = [item for item in items if not item.get_closest_marker(other_way)]
        config.hook.pytest_deselected(items=deselected)


def pytest_collection_finish():
    """The collector would otherwise walk every module and every test, again and again."""
    gc.freeze()
    gc.set_threshold(20_000)


@pytest.fixture(scope="session")
def django_db_keepdb(django_db_keepdb, django_db_modify_db_settings):
    """Embedded, the test database starts as a migrated copy, in a folder that is removed later."""
    if settings.EMBEDDED:
        copy_migrated_database(settings.DATABASES["default"]["TEST"]["NAME"])
    return settings.EMBEDDED or django_db_keepdb


@pytest.fixture(scope="session", autouse=True)
def _static_index():
    with static_files_listed_once():
        yield


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return _fail_if_skipped_in_ci((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return _fail_if_skipped_in_ci((yield))


def _fail_if_skipped_in_ci(report):
    """CI installs everything, so a skip there means that a test silently stopped running."""
    if os.environ.get("CI") and report.skipped and not hasattr(report, "wasxfail"):
        report.outcome = "failed"
        report.longrepr = f"No test may be skipped in CI. {report.longrepr[2]}"
    return report
