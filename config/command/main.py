"""The entry point: turns options into environment variables, then starts what was asked for."""

import os
import signal
import sys
from collections.abc import Sequence

from django.core.exceptions import ImproperlyConfigured

from config.command import arguments
from config.command.manage import manage
from config.command.start import start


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
        manage(options.arguments)
    else:
        start(options)
