"""What a run was asked to do, and how it says that it could not."""

from typing import Final

from msgspec import Struct

STAGES: Final = ("growth", "moves", "deadlines", "rivals", "crowd", "announcement", "limit")
"""In the order in which they run, since rooms are only ever added."""


class Plan(Struct, frozen=True):
    rooms: int
    pace: int
    seconds: int
    deadlines: int
    stages: tuple[str, ...] = STAGES

    @property
    def few_rooms(self) -> int:
        return max(1, self.rooms // 10)

    @property
    def rival_rooms(self) -> int:
        return max(1, self.rooms * 2 // 5)

    @property
    def crowd_rooms(self) -> int:
        return self.rooms * 4

    @property
    def most_rooms(self) -> int:
        return self.rooms * 8


class RunFailed(Exception):
    """Its message is for the person who started the run."""
