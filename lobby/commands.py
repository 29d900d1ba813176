"""The socket messages that a room takes."""

from uuid import UUID

from msgspec import UNSET, UnsetType

from games.commands import Command
from games.engine.rivals import Strength


class Configure(Command, frozen=True, kw_only=True, tag="configure"):
    """Change the settings that are named. `null` is no timer, or a single round."""

    game: str | UnsetType = UNSET
    turn_seconds: int | UnsetType | None = UNSET
    target: int | UnsetType | None = UNSET
    hints: bool | UnsetType = UNSET
    members_only: bool | UnsetType = UNSET


class KeepTable(Command, frozen=True, kw_only=True, tag="keep_table"):
    name: str


class SeatRival(Command, frozen=True, kw_only=True, tag="seat_rival"):
    strength: Strength
    player: int | None = None


class Rename(Command, frozen=True, kw_only=True, tag="rename"):
    name: str


class Remove(Command, frozen=True, kw_only=True, tag="remove"):
    player: int


class Start(Command, frozen=True, kw_only=True, tag="start"):
    pass


class Leave(Command, frozen=True, kw_only=True, tag="leave"):
    pass


class ComeBack(Command, frozen=True, kw_only=True, tag="back"):
    pass


class Rematch(Command, frozen=True, kw_only=True, tag="rematch"):
    match: UUID


class Reopen(Command, frozen=True, kw_only=True, tag="reopen"):
    """Take a finished match's room back to its lobby."""


class AnswerClaim(Command, frozen=True, kw_only=True, tag="answer_claim"):
    claim: int
    agree: bool
