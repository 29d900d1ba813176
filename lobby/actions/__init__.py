"""Every write to a room. Each goes through `lobby.locked_room`."""
