"""Starts the embedded server, the full stack, or one process of it."""

import os

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured

from config import data_folder, last_start
from config.command import processes, services, supervisor
from config.command.arguments import PROCESSES, Serve
from config.command.loading import load_django
from config.command.network import Listener
from config.origins import parse_origin


def start(options: Serve) -> None:
    listener = Listener.resolve(options.host, options.port)
    _export_addresses(listener, options.public_url)
    if options.supervised:
        supervisor.stop_when_orphaned()
    if options.process in ("worker", "beat"):
        _start_celery(options.process)
        return

    # The folder comes first: when both are taken, another --port would not help.
    if settings.EMBEDDED:
        data_folder.lock(settings.DATA_DIR)
    listener.check_free()
    load_django()
    if not options.supervised:
        if not settings.EMBEDDED:
            services.check_redis()
            services.check_secret_key()
        services.migrate()
        last_start.note(settings.PUBLIC_URL or settings.LAN_URL or listener.local_url())

    if settings.EMBEDDED or options.process == "web":
        processes.run_web(listener, supervised=options.supervised)
    else:
        shared = ["--host", listener.host, "--port", str(listener.port)]
        supervisor.supervise({name: supervisor.command(name, *shared) for name in PROCESSES})


def _export_addresses(listener: Listener, public_url: str | None) -> None:
    """The settings, here and in every child process, read these."""
    if public_url is not None:
        os.environ["MELDHALL_PUBLIC_URL"] = parse_origin(public_url, setting="--public-url")
    if not os.environ.get("MELDHALL_LAN_URL"):
        os.environ["MELDHALL_LAN_URL"] = listener.lan_url()
    hosts = [os.environ.get("MELDHALL_ALLOWED_HOSTS", ""), *listener.host_names()]
    os.environ["MELDHALL_ALLOWED_HOSTS"] = ",".join(hosts)


def _start_celery(process: str) -> None:
    if settings.EMBEDDED:
        raise ImproperlyConfigured(
            f"The {process} process is part of the full stack: set DATABASE_URL and REDIS_URL."
        )
    load_django()
    services.check_redis()
    if process == "worker":
        services.check_postgres()
        services.check_secret_key()
        processes.run_worker()
    else:
        processes.run_beat()
