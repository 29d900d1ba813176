"""The pages."""

from lobby.views.home_page import ROOMS_ON_HOME, create_room, home, play_now
from lobby.views.room_page import claim_status, join_by_code, room

__all__ = [
    "ROOMS_ON_HOME",
    "claim_status",
    "create_room",
    "home",
    "join_by_code",
    "play_now",
    "room",
]
