"""The admin. It only reads rows; every change is an action of `lobby.moderation`."""

# Importing these registers their pages.
from lobby.admin import log, matches, messages, people, reports, rooms, rules, sanctions  # noqa: F401
from lobby.admin.front import site

__all__ = ["site"]
