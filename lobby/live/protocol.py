"""Reading a socket's frames, carrying out its commands, and the small messages that answer."""

import re
from collections.abc import Callable
from typing import Any, Final, Union
from uuid import UUID

import msgspec
from msgspec import Struct

from games import actions
from games.actions import hints, rival_turns
from games.engine.game import malformed
from games.engine.refusal import Refusal, gettext_noop
from games.live.drafts import ShowDraft
from games.live.match_commands import (
    Ack,
    AskHint,
    Command,
    CommandId,
    Finish,
    Hurry,
    MakeMove,
    MatchCommand,
    Pause,
    Ready,
    Resign,
    Resume,
)
from games.live.refusal_words import translated
from lobby import commands
from lobby.actions import (
    chat,
    claims,
    host_controls,
    matches,
    regular_tables,
    resending,
    rivals,
    rooms,
)
from lobby.locked_room import locked_room
from lobby.room_state import LockedRoom

MATCH_ACTIONS: Final[dict[type[Command], Callable[[int, Any], Ack | None]]] = {
    MakeMove: actions.make_move,
    Pause: actions.pause,
    Resume: actions.resume,
    Ready: actions.get_ready,
    Finish: actions.vote_to_finish,
    AskHint: hints.give_hint,
    Resign: actions.resign,
    Hurry: rival_turns.hurry,
}
ROOM_ACTIONS: Final[dict[type[Command], Callable[[LockedRoom, int, Any], None]]] = {
    commands.Configure: matches.configure,
    commands.Start: matches.start,
    commands.Rematch: matches.ask_for_rematch,
    commands.Reopen: matches.reopen,
    commands.SeatRival: rivals.seat_rival,
    commands.KeepTable: regular_tables.keep,
    commands.Rename: rooms.rename,
    commands.Remove: host_controls.remove,
    commands.LiftBar: host_controls.lift_bar,
    commands.HandOverTable: regular_tables.hand_over,
    commands.Guard: host_controls.guard,
    commands.ReplaceLink: host_controls.replace_link,
    commands.Sit: rooms.sit,
    commands.Say: chat.say,
    commands.MakeReport: chat.report,
    commands.Leave: rooms.leave,
    commands.ComeBack: rooms.come_back,
    commands.AnswerClaim: claims.answer_claim,
}
AT_EVENT_TABLES: Final = (commands.Say, commands.MakeReport, commands.Leave, commands.ComeBack)


class Sync(Struct, tag="sync"):
    """Asks for the current views."""


class Ping(Struct, tag="ping"):
    pass


class Visibility(Struct, tag="visibility"):
    """Says whether the page is hidden. Until it does, it counts as being looked at."""

    hidden: bool


class Pong(Struct, tag="pong"):
    now: int


class Welcome(Struct, tag="welcome"):
    player: int
    now: int


class Heartbeat(Struct, tag="heartbeat"):
    now: int
    room_version: int
    match: UUID | None
    match_version: int | None


class Refused(Struct, tag="refused"):
    id: str | None
    code: str
    reason: str


class _WithId(Struct):
    id: CommandId


_FRAMES: Final = msgspec.json.Decoder(
    Union[Sync, Ping, Visibility, ShowDraft, *MATCH_ACTIONS, *ROOM_ACTIONS]
)
DEEPEST: Final = 8
_STRING_OR_BRACKET: Final = re.compile(r'"(?:[^"\\]|\\.)*+"?|[][{}]')
_UNREADABLE: Final = (msgspec.DecodeError, RecursionError, UnicodeError)


def read_frame(text: str | None) -> Sync | Ping | Visibility | ShowDraft | Command:
    if text is None:
        raise malformed("binary frame")
    if _is_too_deep(text):
        raise malformed(f"nested more than {DEEPEST} deep")
    try:
        frame: Sync | Ping | Visibility | ShowDraft | Command = _FRAMES.decode(text)
    except _UNREADABLE as error:
        raise malformed(error) from error
    return frame


def carry_out(room_id: int, user_id: int, command: Command) -> Ack:
    # A move is its own receipt, and a hint is counted once a turn.
    if isinstance(command, MakeMove | AskHint):
        return MATCH_ACTIONS[type(command)](user_id, command) or Ack(command.id)
    resending.once(room_id, user_id, command, lambda: _act(room_id, user_id, command))
    return Ack(command.id)


def refuse(text: str | None, refusal: Refusal) -> Refused:
    """Answer a frame under its id, if even that much of it can be read."""
    try:
        command_id = msgspec.json.decode(text or "", type=_WithId).id
    except _UNREADABLE:
        command_id = None
    return Refused(command_id, refusal.code, translated(refusal))


def _act(room_id: int, user_id: int, command: Command) -> None:
    if isinstance(command, MatchCommand):
        MATCH_ACTIONS[type(command)](user_id, command)
        return
    with locked_room(room_id) as locked:
        if locked.room.event_code and not isinstance(command, AT_EVENT_TABLES):
            raise Refusal("event_table", gettext_noop("At a club night, the organiser decides."))
        ROOM_ACTIONS[type(command)](locked, user_id, command)


def _is_too_deep(text: str) -> bool:
    if text.count("[") + text.count("{") <= DEEPEST:
        return False
    depth = 0
    for token in _STRING_OR_BRACKET.finditer(text):
        depth += (token[0] in "[{") - (token[0] in "]}")
        if depth > DEEPEST:
            return True
    return False
