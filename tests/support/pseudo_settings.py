"""The real site, which also speaks the pseudo-locale."""

import os
import sys
from pathlib import Path

from config.settings import *  # noqa: F403
from tests.support.pseudo_locale import offer

offer(sys.modules[__name__], Path(os.environ["PSEUDO_LOCALE"]))
