"""Released names that have moved, and where to. They still import, with a warning."""

from typing import Final

OLD_NAMES: Final = {
    "config.loadtest": "config.ops.loadtest",
}
