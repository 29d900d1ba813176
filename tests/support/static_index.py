"""Each test client loads the middleware anew, and WhiteNoise would list every static file again."""

from contextlib import contextmanager
from unittest import mock

from django.conf import settings

from config.static_files import StaticFilesMiddleware


@contextmanager
def static_files_listed_once():
    """A test that changes what is served, or how, still gets a list of its own."""
    list_files = StaticFilesMiddleware.add_files_from_finders
    usual, files = _deciding_settings(), {}

    def reuse(middleware):
        if _deciding_settings() != usual:
            list_files(middleware)
        elif files:
            middleware.files.update(files)
        else:
            list_files(middleware)
            files.update(middleware.files)

    with mock.patch.object(StaticFilesMiddleware, "add_files_from_finders", reuse):
        yield


def _deciding_settings():
    return settings.STATIC_URL, list(settings.STATICFILES_DIRS), settings.DEBUG
