"""The socket messages that a match takes, and the answer to one that it accepts."""

from typing import Annotated, Any, TypeAlias
from uuid import UUID

from msgspec import Meta, Struct

from games.engine.advice import Advice
from games.engine.table import Table
from games.engine.tiles import Tiles

CommandId: TypeAlias = Annotated[str, Meta(pattern=r"^[A-Za-z0-9_.:-]{1,64}\Z")]
Counter: TypeAlias = Annotated[int, Meta(ge=0, le=2**31 - 1)]


class Command(Struct, frozen=True, kw_only=True):
    id: CommandId


class MatchCommand(Command, frozen=True, kw_only=True):
    match: UUID


class MakeMove(MatchCommand, frozen=True, kw_only=True, tag="move"):
    round: Counter
    turn: Counter
    move: dict[str, Any]


class Pause(MatchCommand, frozen=True, kw_only=True, tag="pause"):
    pass


class Resume(MatchCommand, frozen=True, kw_only=True, tag="resume"):
    pass


class Ready(MatchCommand, frozen=True, kw_only=True, tag="ready"):
    """Ready for the deal that follows `round`."""

    round: Counter


class Finish(MatchCommand, frozen=True, kw_only=True, tag="finish"):
    """Propose, agree to or decline ending the match now."""

    agree: bool


class Resign(MatchCommand, frozen=True, kw_only=True, tag="resign"):
    """Take last place, for good."""


class Hurry(MatchCommand, frozen=True, kw_only=True, tag="hurry"):
    """Skip a rival's pause."""


class AskHint(MatchCommand, frozen=True, kw_only=True, tag="hint"):
    round: Counter
    turn: Counter
    steps: bool = False
    """Asks for `advice` in place of `hint`."""


class Hint(Struct):
    tiles: Tiles
    table: Table


class Ack(Struct, tag="ack", omit_defaults=True):
    id: str
    version: int | None = None
    hint: Hint | None = None
    advice: Advice | None = None
