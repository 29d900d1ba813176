"""A room's or a match's settings, in the reader's words."""

from typing import Any, Protocol

from django.utils.translation import gettext, ngettext

from games.engine.game import AnyGame
from games.models.pace import DAY


class HasSettings(Protocol):
    @property
    def rules(self) -> AnyGame: ...
    @property
    def house_rules(self) -> dict[str, Any]: ...
    @property
    def target(self) -> int | None: ...
    @property
    def round_limit(self) -> int | None: ...


def differences(room_or_match: HasSettings) -> list[str]:
    """A phrase for each house rule that is not standard, in the game's own order."""
    chosen = room_or_match.house_rules
    return [
        gettext(rule.option(chosen[rule.name]).summary)
        for rule in room_or_match.rules.house_rules
        if rule.name in chosen
    ]


def length_of(room_or_match: HasSettings) -> str:
    if count := room_or_match.round_limit:
        return ngettext("%(count)d round", "%(count)d rounds", count) % {"count": count}
    if target := room_or_match.target:
        return gettext("First to %(target)s") % {"target": target}
    return gettext("One round")


def timer_words(seconds: int | None) -> str:
    if not seconds:
        return gettext("No timer")
    if days := seconds // DAY:
        return ngettext("%(count)d day", "%(count)d days", days) % {"count": days}
    if seconds % 60:
        return ngettext("%(count)d second", "%(count)d seconds", seconds) % {"count": seconds}
    minutes = seconds // 60
    return ngettext("%(count)d minute", "%(count)d minutes", minutes) % {"count": minutes}
