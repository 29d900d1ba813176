"""A table's settings in the address of How to play, which so never holds a room's code.

static/js/room/rules_summary.js writes the same address.
"""

import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Any, Self, TypeVar
from urllib.parse import urlencode

from django.urls import reverse

from games.engine.game import AnyGame
from games.engine.house_rules import RuleValue
from games.history.summaries import HasSettings

Value = TypeVar("Value", bound=RuleValue | None)


@dataclass(frozen=True)
class LinkedSettings:
    rules: AnyGame
    house_rules: dict[str, Any]
    target: int | None
    round_limit: int | None
    names_length: bool

    @classmethod
    def read(cls, game: AnyGame, query: Mapping[str, object]) -> Self:
        """Whatever is not one of the game's choices is read as left out."""
        chosen = {
            rule.name: value
            for rule in game.house_rules
            for value in _named(query.get(rule.name), rule.choices)
        }
        rounds = _named(query.get("rounds"), game.round_counts)
        targets = _named(query.get("target"), game.targets)
        return cls(
            game,
            game.read_rules(chosen),
            target=None if rounds else next(iter(targets), game.default_target),
            round_limit=next(iter(rounds), None),
            names_length=bool(rounds or targets),
        )

    @property
    def is_of_a_table(self) -> bool:
        return self.names_length or bool(self.house_rules)

    @property
    def in_force(self) -> dict[str, RuleValue]:
        return {rule.name: rule.standard for rule in self.rules.house_rules} | self.house_rules


def how_to_play_url(room_or_match: HasSettings) -> str:
    game, rounds = room_or_match.rules, room_or_match.round_limit
    length = {"rounds": rounds} if rounds else {"target": room_or_match.target}
    settings = room_or_match.house_rules | length
    query = urlencode({name: _written(value) for name, value in settings.items()})
    return f"{reverse('how_to_play', args=[game.family])}?{query}"


def _named(text: object, choices: Iterable[Value]) -> list[Value]:
    return [choice for choice in choices if _written(choice) == text]


def _written(value: RuleValue | None) -> str:
    return value if isinstance(value, str) else json.dumps(value)
