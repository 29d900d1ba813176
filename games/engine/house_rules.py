"""How a game declares the rules that a host may change. Every text is a message to translate."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Final, TypeAlias

from games.engine.refusal import Refusal, gettext_noop

RuleValue: TypeAlias = bool | int | str
RuleValues: TypeAlias = Mapping[str, RuleValue]
"""Choices by the name of their rule. A rule that is left out is standard."""

LONGEST_QUOTED_NAME: Final = 40


@dataclass(frozen=True)
class Option:
    value: RuleValue
    label: str
    """Read under the rule's title."""
    summary: str = ""
    """Read alone, in a list of what differs from standard. Empty for the standard choice."""


@dataclass(frozen=True)
class HouseRule:
    name: str
    options: tuple[Option, ...]
    """The standard one first."""
    title: str
    explanation: str

    @property
    def choices(self) -> tuple[RuleValue, ...]:
        return tuple(option.value for option in self.options)

    @property
    def standard(self) -> RuleValue:
        return self.options[0].value

    def option(self, value: object) -> Option:
        """The option with that value, or a `Refusal`. Types count, since `False == 0`."""
        for option in self.options:
            if type(value) is type(option.value) and value == option.value:
                return option
        raise Refusal(
            "bad_rule",
            gettext_noop("The house rule “%(rule)s” must be one of: %(choices)s."),
            rule=self.name,
            choices=", ".join(map(json.dumps, self.choices)),
        )


@dataclass(frozen=True)
class Preset:
    """It only fills in choices. The rules that it leaves out are standard."""

    key: str
    name: str
    explanation: str
    rules: RuleValues = field(default_factory=dict)
    settings: Mapping[str, int | None] = field(default_factory=dict)
    """Any of `turn_seconds` (`None` is no timer) and `rounds`. It has no say on one left out."""


def read_choices(declared: Sequence[HouseRule], chosen: object) -> dict[str, RuleValue]:
    """Those of `chosen` that differ from standard, in the order declared. `None` is none."""
    if chosen is None:
        return {}
    if not isinstance(chosen, Mapping):
        raise Refusal("bad_rule", gettext_noop("Give each house rule by its name, with a choice."))
    names = {rule.name for rule in declared}
    for name in chosen:
        if name not in names:
            raise Refusal(
                "bad_rule",
                gettext_noop("This game has no house rule called “%(rule)s”."),
                rule=str(name)[:LONGEST_QUOTED_NAME],
            )
    return {
        rule.name: chosen[rule.name]
        for rule in declared
        if rule.name in chosen and rule.option(chosen[rule.name]).value != rule.standard
    }
