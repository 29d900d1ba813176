"""The `meldhall` command, on this folder's settings."""

import os
import sys

from config.command import arguments
from config.command.start import start

if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.third_game.settings"
    start(arguments.parse(sys.argv[1:]))
