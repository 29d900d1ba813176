"""Where templates, static files and translations are, and which version of them this is."""

import hashlib
from pathlib import Path

import django

PACKAGE = Path(__file__).resolve().parent


def folder(name: str) -> Path:
    """A wheel carries these folders inside this package; a checkout has them beside it."""
    packaged = PACKAGE / name
    return packaged if packaged.is_dir() else PACKAGE.parent / name


def content_hash(root: Path) -> str:
    """A name for everything under `root`, which changes when any of it does."""
    digest = hashlib.sha256(django.__version__.encode())  # Django's apps bring files of their own.
    for file in sorted(path for path in root.rglob("*") if path.is_file()):
        digest.update(file.relative_to(root).as_posix().encode())
        digest.update(hashlib.sha256(file.read_bytes()).digest())
    return digest.hexdigest()[:12]
