"""The socket messages that a room takes."""

from typing import Annotated, Any
from uuid import UUID

from msgspec import UNSET, Meta, UnsetType

from games.engine.rivals import Strength
from games.live.match_commands import Command


class Configure(Command, frozen=True, kw_only=True, tag="configure"):
    """Change the settings that are named. `null` is no timer, or a single round.

    A `preset` is filled in first. Of `rules`, only those named change, and `null` resets them all.
    """

    game: str | UnsetType = UNSET
    turn_seconds: int | UnsetType | None = UNSET
    target: int | UnsetType | None = UNSET
    hints: bool | UnsetType = UNSET
    members_only: bool | UnsetType = UNSET
    listed: bool | UnsetType = UNSET
    rules: dict[str, Any] | UnsetType | None = UNSET
    rounds: int | UnsetType | None = UNSET
    preset: str | UnsetType = UNSET


class Guard(Command, frozen=True, kw_only=True, tag="guard"):
    locked: bool | UnsetType = UNSET
    spectators: bool | UnsetType = UNSET


class ReplaceLink(Command, frozen=True, kw_only=True, tag="replace_link"):
    pass


class Sit(Command, frozen=True, kw_only=True, tag="sit"):
    """A spectator takes a free seat."""


class Say(Command, frozen=True, kw_only=True, tag="say"):
    text: str


class MakeReport(Command, frozen=True, kw_only=True, tag="report"):
    """Of a message, or else of a player."""

    message: Annotated[int, Meta(ge=0, le=2**63 - 1)] | None = None
    player: int | None = None
    reason: str = ""


class KeepTable(Command, frozen=True, kw_only=True, tag="keep_table"):
    name: str


class SeatRival(Command, frozen=True, kw_only=True, tag="seat_rival"):
    strength: Strength
    player: int | None = None


class Rename(Command, frozen=True, kw_only=True, tag="rename"):
    name: str


class Remove(Command, frozen=True, kw_only=True, tag="remove"):
    """`bar` also keeps them out. Unset, it does, except in tidying a regular table."""

    player: int
    bar: bool | UnsetType = UNSET


class LiftBar(Command, frozen=True, kw_only=True, tag="lift_bar"):
    person: Annotated[int, Meta(ge=0, le=2**63 - 1)]


class HandOverTable(Command, frozen=True, kw_only=True, tag="hand_over_table"):
    player: int


class Start(Command, frozen=True, kw_only=True, tag="start"):
    """Whoever has gone is left out. With `without`, only if the sender named them there."""

    without: list[int] | None = None


class Leave(Command, frozen=True, kw_only=True, tag="leave"):
    pass


class ComeBack(Command, frozen=True, kw_only=True, tag="back"):
    pass


class Rematch(Command, frozen=True, kw_only=True, tag="rematch"):
    """With `terms`, only if they are still the room's `rematch_terms`."""

    match: UUID
    terms: str | None = None


class Reopen(Command, frozen=True, kw_only=True, tag="reopen"):
    """Take a finished match's room back to its lobby."""


class AnswerClaim(Command, frozen=True, kw_only=True, tag="answer_claim"):
    claim: int
    agree: bool
