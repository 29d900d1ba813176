"""`meldhall manage`: Django's management commands."""

from django.conf import settings
from django.core.management import execute_from_command_line
from django.db import OperationalError, connection

from config import backends
from config.command import services


def manage(arguments: list[str]) -> None:
    # Reading the settings here also keeps Django from swallowing an error in them.
    backends.drop_pool(settings.DATABASES["default"])
    try:
        execute_from_command_line(["meldhall manage", *arguments])
    except OperationalError as error:
        if connection.connection is None:
            raise services.database_problem("reach", error) from None
        raise
