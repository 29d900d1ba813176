"""Settings, the ASGI and Celery applications, and the `meldhall` command."""

from accounts import old_name_finder
from config.old_names import OLD_NAMES

old_name_finder.keep(OLD_NAMES)
