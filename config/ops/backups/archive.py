"""A backup: one zip file that holds the database, the secret key and a manifest."""

import zipfile
import zlib
from dataclasses import dataclass
from pathlib import Path
from typing import Final, Literal

import msgspec
from django.core.management.base import CommandError
from django.db.migrations.loader import MigrationLoader

Vendor = Literal["sqlite", "postgresql"]

FORMAT: Final = 2
MANIFEST: Final = "manifest.json"
KEY: Final = "secret_key"
DATABASE_FILES: Final = {"sqlite": "meldhall.sqlite3", "postgresql": "meldhall.pgdump"}


class Manifest(msgspec.Struct, frozen=True):
    format: int
    database: Vendor
    migrations: list[tuple[str, str]]


@dataclass(frozen=True)
class Contents:
    vendor: Vendor
    database: Path
    secret_key: str


def pack(contents: Contents, migrations: list[tuple[str, str]], target: Path) -> None:
    manifest = Manifest(FORMAT, contents.vendor, migrations)
    with zipfile.ZipFile(target, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST, msgspec.json.encode(manifest))
        archive.writestr(KEY, contents.secret_key)
        archive.write(contents.database, DATABASE_FILES[contents.vendor])


def unpack(source: Path, folder: Path) -> Contents:
    """Every byte is read, and so checked against the zip's checksums, before it is trusted."""
    try:
        with zipfile.ZipFile(source) as archive:
            manifest = msgspec.json.decode(archive.read(MANIFEST), type=Manifest)
            _require_known(manifest)
            database = archive.extract(DATABASE_FILES[manifest.database], folder)
            return Contents(manifest.database, Path(database), archive.read(KEY).decode())
    except (zipfile.BadZipFile, zlib.error, EOFError, KeyError, msgspec.DecodeError) as error:
        raise CommandError(f"That is not a Meldhall backup, or it is damaged: {error}") from None


def _require_known(manifest: Manifest) -> None:
    known = MigrationLoader(None).disk_migrations
    if manifest.format > FORMAT or any(name not in known for name in manifest.migrations):
        raise CommandError("A later release of Meldhall made this backup. Upgrade first.")
