"""The `meldhall` command on this folder's settings, and a server that runs it."""

import os
import sys
from pathlib import Path

from tests.support.servers import Server


class ServerAhead(Server):
    def __init__(self, folder, env):
        (data_dir := folder / "site").mkdir()
        self.ahead, self._file = 0, folder / "ahead"
        own = {"AHEAD_FILE": str(self._file), "PYTHONPATH": str(Path(__file__).parents[3])}
        super().__init__(data_dir, env=env | own)
        self.leap(0)

    def command(self):
        return [sys.executable, "-m", __name__, "--port", str(self.port)]

    def leap(self, seconds):
        self.ahead += seconds
        # Replaced whole, as the server may be reading it.
        (new := self._file.with_suffix(".new")).write_text(str(self.ahead))
        new.replace(self._file)


if __name__ == "__main__":
    from config.command import arguments
    from config.command.start import start

    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.support.moved_clock.settings"
    start(arguments.parse(sys.argv[1:]))
