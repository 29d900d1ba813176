"""What an organiser fills in. The game's declaration gives the choices; the actions judge them."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import Any
from uuid import uuid4

from django import forms
from django.utils.translation import gettext

from games.engine.catalogue import levels_of
from games.engine.house_rules import Preset
from games.history import summaries
from games.play.clock import TURN_SECONDS
from games.templatetags.house_rules import short_timer
from games.templatetags.scores import MINUS
from lobby.models import USUAL_TIMER, Room
from lobby.models.events import MOST_STAGES, TABLE_SIZES, Chair, Event


def _one_of(labelled: Iterable[tuple[object, object]], initial: object) -> forms.TypedChoiceField:
    """Its values travel as JSON, so that they come back with their types."""
    choices = [(json.dumps(value), label) for value, label in labelled]
    return forms.TypedChoiceField(choices=choices, coerce=json.loads, initial=json.dumps(initial))


class EventForm(forms.Form):
    name = forms.CharField(required=False, strip=False)
    has_final = forms.BooleanField(required=False)
    same_deals = forms.BooleanField(required=False)
    form_key = forms.UUIDField(initial=uuid4)

    def __init__(self, family: str, data: Mapping[str, Any] | None = None) -> None:
        super().__init__(data)
        levels = levels_of(family)
        self.declared = game = levels[0]
        self.levels = [level for level in levels if level.variant]
        sizes = [size for size in TABLE_SIZES if game.fewest_seats <= size <= game.most_seats]
        lengths: list[tuple[int | None, int | None]] = [(target, None) for target in game.targets]
        lengths += [(None, count) for count in game.round_counts]
        self.fields |= {
            "game": forms.ChoiceField(
                choices=[(level.key, level.key) for level in levels], initial=game.key
            ),
            "table_size": _one_of([(size, size) for size in sizes], sizes[-1]),
            "stage_count": _one_of([(n, n) for n in range(1, MOST_STAGES + 1)], 3),
            "seating": _one_of(Event.Seating.choices, Event.Seating.MIXED),
            "turn_seconds": _one_of(
                [(seconds, short_timer(seconds)) for seconds in (*TURN_SECONDS, None)], USUAL_TIMER
            ),
            "length": _one_of([(one, _length_words(*one)) for one in lengths], lengths[0]),
        }
        for rule in game.house_rules:
            field = _one_of(
                [(one.value, gettext(one.label)) for one in rule.options], rule.standard
            )
            field.label, field.help_text = gettext(rule.title), gettext(rule.explanation)
            self.fields[f"rules.{rule.name}"] = field

    def rule_fields(self) -> list[forms.BoundField]:
        return [self[f"rules.{rule.name}"] for rule in self.declared.house_rules]

    def presets(self) -> list[tuple[Preset, str]]:
        """Each with the values that it fills in, for the page's script."""
        return [(preset, json.dumps(self._values_of(preset))) for preset in self.declared.presets]

    def settings(self) -> dict[str, Any]:
        chosen = dict(self.cleaned_data)
        del chosen["form_key"]
        chosen["target"], chosen["round_limit"] = chosen.pop("length")
        rules = {rule.name: chosen.pop(f"rules.{rule.name}") for rule in self.declared.house_rules}
        return chosen | {"house_rules": rules}

    def _values_of(self, preset: Preset) -> dict[str, str]:
        values: dict[str, object] = {
            f"rules.{rule.name}": preset.rules.get(rule.name, rule.standard)
            for rule in self.declared.house_rules
        }
        if "turn_seconds" in preset.settings:
            values["turn_seconds"] = preset.settings["turn_seconds"]
        if count := preset.settings.get("rounds"):
            values["length"] = (None, count)
        return {name: json.dumps(value) for name, value in values.items()}


def _length_words(target: int | None, round_limit: int | None) -> str:
    terms = Room(target=target, round_limit=round_limit)
    return summaries.length_of(terms)


class PointsField(forms.IntegerField):
    def to_python(self, value: Any) -> int | None:
        """Takes a score that was copied from the standings, with their minus sign."""
        return super().to_python(value and str(value).replace(MINUS, "-"))


class ResultForm(forms.Form):
    reason = forms.CharField()

    def __init__(self, chairs: Sequence[Chair], data: Mapping[str, Any] | None = None) -> None:
        super().__init__(data)
        self.chairs = chairs
        for chair in chairs:
            self.fields[f"points-{chair.number}"] = PointsField(initial=chair.points)

    def rows(self) -> list[tuple[Chair, forms.BoundField]]:
        return [(chair, self[f"points-{chair.number}"]) for chair in self.chairs]

    def points(self) -> dict[int, int]:
        return {chair.number: self.cleaned_data[field.name] for chair, field in self.rows()}
