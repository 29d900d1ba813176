"""The admin. It only reads rows; every change is an action of `lobby.moderation`."""

# Importing these registers their pages.
from lobby.admin import (  # noqa: F401
    events,
    log,
    matches,
    messages,
    notifications,
    people,
    reports,
    rooms,
    rules,
    sanctions,
)
from lobby.admin.front import site

__all__ = ["site"]
