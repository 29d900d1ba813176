"""The real settings, with a temporary data folder for each test process."""

import atexit
import os
import shutil
import sys
import tempfile

# Or each of the hundreds of processes that the tests start would compile the project anew.
os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
sys.dont_write_bytecode = False

_data_dir = tempfile.mkdtemp(prefix="meldhall-tests-")
atexit.register(shutil.rmtree, _data_dir, ignore_errors=True)
for _name in [name for name in os.environ if name.startswith("MELDHALL_")]:
    del os.environ[_name]
os.environ["MELDHALL_DATA_DIR"] = _data_dir

from config.settings import *  # noqa: E402, F403
from config.settings import CACHES, CHANNEL_LAYERS, DATA_DIR, DATABASES, EMBEDDED  # noqa: E402

# The real servers that tests start keep the real hasher.
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]

if EMBEDDED:
    # A file, because threads cannot wait for each other's locks on an in-memory database.
    DATABASES["default"]["TEST"] = {"NAME": str(DATA_DIR / "test.sqlite3")}
    DATABASES["default"]["OPTIONS"]["init_command"] += "; PRAGMA synchronous=OFF"
else:
    # Parallel test processes share one Redis, and their rows have the same ids.
    CHANNEL_LAYERS["default"]["CONFIG"]["prefix"] = f"{DATA_DIR.name}."
    CACHES["default"]["KEY_PREFIX"] = DATA_DIR.name
