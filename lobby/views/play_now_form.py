"""The choices beside "Play now", which the session remembers for each game."""

from typing import Any, Final

from django import forms
from django.contrib.sessions.backends.base import SessionBase
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from games.engine.catalogue import levels_of
from games.models import STRENGTH_NAMES
from games.play.clock import TURN_SECONDS

USUAL_RIVALS: Final = 2


def _number_or_none() -> forms.TypedChoiceField:
    return forms.TypedChoiceField(coerce=lambda text: None if text == "none" else int(text))


class PlayNowForm(forms.Form):
    game = forms.ChoiceField()
    rivals = forms.TypedChoiceField(coerce=int)
    strength = forms.ChoiceField(label=_("Strength"), choices=STRENGTH_NAMES)
    target = _number_or_none()
    turn_seconds = _number_or_none()

    def __init__(self, family: str, session: SessionBase, data: Any = None) -> None:
        """What `data` leaves out is as it was last time."""
        levels = levels_of(family)
        rules = levels[0]
        self.family, self.title, self._session = family, rules.title, session
        self.levels = [level for level in levels if level.variant]
        counts = range(max(rules.fewest_seats - 1, 1), rules.most_seats)
        chosen = {
            "game": rules.key,
            "rivals": str(min(counts, key=lambda count: abs(count - USUAL_RIVALS))),
            "strength": "medium",
            "target": str(rules.default_target or "none"),
            "turn_seconds": "none",
            **session.get(f"play_now:{family}", {}),
        }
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
        minutes = {
            str(seconds): gettext("%(minutes)s min") % {"minutes": seconds // 60}
            for seconds in TURN_SECONDS
        }
        self._offer("turn_seconds", _("Time for a turn"), {"none": gettext("No timer"), **minutes})

    def remember(self) -> None:
        self._session[f"play_now:{self.family}"] = dict(self.data)

    def _offer(self, name: str, label: Any, choices: dict[str, str]) -> None:
        field = self.fields[name]
        assert isinstance(field, forms.ChoiceField)
        field.label, field.choices = label, list(choices.items())
