"""The pages."""

from lobby.views.home_page import create_room, home, play_now
from lobby.views.room_page import claim_status, join_by_code, room, room_status
from lobby.views.waiting import ROOMS_ON_HOME, dismiss

__all__ = [
    "ROOMS_ON_HOME",
    "claim_status",
    "create_room",
    "dismiss",
    "home",
    "join_by_code",
    "play_now",
    "room",
    "room_status",
]
