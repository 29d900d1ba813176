"""The entry point: turns options into environment variables, then starts what was asked for."""

import os
import signal
import sys
from collections.abc import Sequence

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line

from config.command import arguments


def main(argv: Sequence[str] | None = None) -> None:
    try:
        _run(arguments.parse(sys.argv[1:] if argv is None else argv))
    except ImproperlyConfigured as error:
        sys.exit(f"meldhall: {error}")
    except KeyboardInterrupt:
        sys.exit(128 + signal.SIGINT)


def _run(options: arguments.Serve | arguments.Manage) -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "config.settings"
    if options.data_dir is not None:
        if not options.data_dir.strip():
            raise ImproperlyConfigured("--data-dir needs the name of a folder.")
        os.environ["MELDHALL_DATA_DIR"] = options.data_dir
    if isinstance(options, arguments.Manage):
        _manage(options.arguments)
    else:
        from config.command.start import start

        start(options)


def _manage(django_arguments: list[str]) -> None:
    # Django would swallow an error in the settings, and report an unknown command instead.
    _ = settings.INSTALLED_APPS
    execute_from_command_line(["meldhall manage", *django_arguments])
