"""Changing a room's rules, length and timer. A refusal names what was wrong."""

from collections.abc import Mapping
from typing import Final

from msgspec import UNSET

from games.engine.house_rules import LONGEST_QUOTED_NAME, Preset
from games.engine.refusal import Refusal, gettext_noop
from games.play.clock import TIMERS
from lobby.commands import Configure
from lobby.models import USUAL_TIMER, Room
from lobby.room_state import LockedRoom

STANDARD: Final = Preset("standard", name="", explanation="")
"""For a game that declares no presets."""


def apply_choices(locked: LockedRoom, command: Configure) -> None:
    """The preset comes first, so that what is named beside it wins."""
    room = locked.room
    if command.preset is not UNSET:
        preset = _preset_called(room, command.preset)
        _fill_in(room, preset)
        if _is_without_timer(preset) and not room.private and command.turn_seconds is UNSET:
            locked.tell("timer_kept")
    if command.rules is not UNSET:
        chosen = {} if command.rules is None else room.house_rules | command.rules
        room.house_rules = room.rules.read_rules(chosen)
    _choose_length(room, command)
    if command.turn_seconds is not UNSET:
        room.turn_seconds, room.timer_chosen = command.turn_seconds, True
    elif not room.private:
        room.turn_seconds = room.turn_seconds or USUAL_TIMER
    require_possible(room)


def require_possible(room: Room) -> None:
    game = room.rules
    if room.turn_seconds is None and not room.private:
        raise Refusal("bad_setting", gettext_noop("A listed room needs a timer."))
    if room.turn_seconds is not None:
        require_among("turn_seconds", room.turn_seconds, TIMERS)
    if room.round_limit is None:
        require_among("target", room.target, game.targets)
    else:
        require_among("rounds", room.round_limit, game.round_counts)


def require_among(setting: str, value: object, choices: tuple[object, ...]) -> None:
    if value not in choices:
        raise Refusal(
            "bad_setting",
            gettext_noop("The setting “%(setting)s” must be one of: %(choices)s."),
            setting=setting,
            choices=", ".join("null" if choice is None else str(choice) for choice in choices),
        )


def _preset_called(room: Room, key: str) -> Preset:
    for preset in (*room.rules.presets, STANDARD):
        if preset.key == key:
            return preset
    raise Refusal(
        "bad_setting",
        gettext_noop("This game has no preset called “%(preset)s”."),
        preset=key[:LONGEST_QUOTED_NAME],
    )


def _fill_in(room: Room, preset: Preset) -> None:
    """What the preset before it filled in goes, or trying Club would leave its clock behind."""
    before: Mapping[str, int | None] = room.preset.settings if room.preset else {}
    if "rounds" in before:
        _set_rounds(room, None)
    if "turn_seconds" in before and before["turn_seconds"] == room.turn_seconds:
        room.turn_seconds, room.timer_chosen = USUAL_TIMER, False
    room.house_rules = room.rules.read_rules(preset.rules)
    if "rounds" in preset.settings:
        _set_rounds(room, preset.settings["rounds"])
    if "turn_seconds" in preset.settings and (room.private or not _is_without_timer(preset)):
        room.turn_seconds, room.timer_chosen = preset.settings["turn_seconds"], True


def _is_without_timer(preset: Preset) -> bool:
    return preset.settings.get("turn_seconds", USUAL_TIMER) is None


def _choose_length(room: Room, command: Configure) -> None:
    if isinstance(command.rounds, int) and isinstance(command.target, int):
        raise Refusal("bad_setting", gettext_noop("Choose “target” or “rounds”, but not both."))
    if command.target is not UNSET:
        room.target, room.round_limit = command.target, None
    if command.rounds is not UNSET:
        _set_rounds(room, command.rounds)


def _set_rounds(room: Room, count: int | None) -> None:
    if count is not None:
        room.target = None
    elif room.round_limit is not None:
        room.target = room.rules.default_target
    room.round_limit = count
