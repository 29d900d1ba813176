"""What a move changed in a round's state, in few bytes.

A replay applies these to the stored deal and runs no rule, so correcting one rewrites no history.
"""

from typing import Any

import msgspec
from msgspec import Struct

Changes = dict[str, Any]


def changes_between(before: Struct, after: Struct) -> Changes:
    old, new = msgspec.structs.asdict(before), msgspec.structs.asdict(after)
    changes = {key: _change(old[key], value) for key, value in new.items() if value != old[key]}
    builtins: Changes = msgspec.to_builtins(changes)
    return builtins


def with_changes(state: dict[str, Any], changes: Changes) -> dict[str, Any]:
    return state | {key: _changed(state[key], change) for key, change in changes.items()}


def _change(old: Any, new: Any) -> Any:
    """For a list: drop from its front, add to its end, or set some places. Else the new value."""
    if not (isinstance(old, tuple) and isinstance(new, tuple)):
        return {"is": new}
    if len(old) == len(new):
        pairs = enumerate(zip(old, new, strict=True))
        return {"at": [(place, _change(was, now)) for place, (was, now) in pairs if was != now]}
    if new == old[len(old) - len(new) :]:
        return {"drop": len(old) - len(new)}
    return {"add": new[len(old) :]} if old == new[: len(old)] else {"is": new}


def _changed(old: Any, change: dict[str, Any]) -> Any:
    if "at" in change:
        places = dict(change["at"])
        return [_changed(was, places[n]) if n in places else was for n, was in enumerate(old)]
    if "drop" in change:
        return old[change["drop"] :]
    return [*old, *change["add"]] if "add" in change else change["is"]
