"""The backups of released versions that tests/data holds, and who is in them."""

from pathlib import Path

RELEASES = sorted((Path(__file__).parents[1] / "data").glob("release-*.zip"))
MEMBER = "Nana Joy"
PASSWORD = "four green sevens"
