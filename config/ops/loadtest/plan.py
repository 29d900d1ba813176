"""What a run was asked to do, and how it says that it could not."""

from msgspec import Struct


class Plan(Struct, frozen=True):
    rooms: int
    pace: int
    seconds: int
    deadlines: int

    @property
    def few_rooms(self) -> int:
        return max(1, self.rooms // 10)


class RunFailed(Exception):
    """Its message is for the person who started the run."""
