#!/usr/bin/env python
"""Django's management commands: the same as `meldhall manage`."""

import sys

from config.command.main import main

if __name__ == "__main__":
    main(["manage", *sys.argv[1:]])
