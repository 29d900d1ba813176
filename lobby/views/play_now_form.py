"""The choices beside "Play now", which the session remembers for each game."""

from typing import Any, Final

from django import forms
from django.contrib.sessions.backends.base import SessionBase
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.engine.catalogue import levels_of
from games.models import STRENGTH_NAMES
from games.play.clock import TURN_SECONDS
from games.templatetags.house_rules import short_timer

USUAL_RIVALS: Final = 2


def _number_or_none() -> forms.TypedChoiceField:
    return forms.TypedChoiceField(coerce=lambda text: None if text == "none" else int(text))


class PlayNowForm(forms.Form):
    game = forms.ChoiceField()
    rivals = forms.TypedChoiceField(coerce=int)
    strength = forms.ChoiceField(label=_("Strength"), choices=STRENGTH_NAMES)
    target = _number_or_none()
    rounds = _number_or_none()
    turn_seconds = _number_or_none()

    def __init__(self, family: str, session: SessionBase, data: Any = None) -> None:
        """What `data` leaves out is as it was last time."""
        levels = levels_of(family)
        rules = levels[0]
        self.family, self.title, self._session = family, rules.title, session
        self.levels = [level for level in levels if level.variant]
        self.first_lesson = next(iter(rules.lessons), None)
        self.round_counts = rules.round_counts
        counts = range(max(rules.fewest_seats - 1, 1), rules.most_seats)
        chosen = {
            "game": rules.key,
            "rivals": str(min(counts, key=lambda count: abs(count - USUAL_RIVALS))),
            "strength": "medium",
            "target": str(rules.default_target or "none"),
            "rounds": "none",
            "turn_seconds": "none",
            **session.get(f"play_now:{family}", {}),
        }
        if data and "target" in data:
            # Or the rounds of last time would overrule it.
            chosen["rounds"] = "none"
        super().__init__({name: (data or {}).get(name, last) for name, last in chosen.items()})
        self._offer(
            "game",
            _("Level"),
            {
                game.key: gettext(game.variant.name if game.variant else game.title)
                for game in levels
            },
        )
        self._offer("rivals", _("Rivals"), {str(count): str(count) for count in counts})
        self._offer(
            "target",
            _("Play to"),
            {
                str(target or "none"): str(target or gettext("One round"))
                for target in rules.targets
            },
        )
        self._offer("rounds", _("Rounds"), {str(n): str(n) for n in ("none", *self.round_counts)})
        timers = {str(seconds or "none"): short_timer(seconds) for seconds in (*TURN_SECONDS, None)}
        self._offer("turn_seconds", _("Time for a turn"), timers)

    def remember(self) -> None:
        self._session[f"play_now:{self.family}"] = dict(self.data)

    def _offer(self, name: str, label: Any, choices: dict[str, str]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.label, field.choices = label, list(choices.items())
