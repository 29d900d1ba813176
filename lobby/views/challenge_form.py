"""The terms of a challenge, which start as those of the pair's last match at that game."""

from collections.abc import Mapping
from typing import Any, Final
from uuid import uuid4

from django import forms
from django.utils.translation import gettext

from games.engine.catalogue import GAMES, levels_of
from games.engine.game import AnyGame
from games.engine.refusal import Refusal
from games.history import meetings, summaries
from games.models import Match, Seat, pace_of
from games.play.clock import TIMERS
from games.templatetags.house_rules import short_timer
from lobby.actions import choosing
from lobby.models import USUAL_TIMER, Room
from lobby.models.challenges import TERMS

PAIR: Final = 2


def games_for_two() -> dict[str, AnyGame]:
    """Each family's first level."""
    for_two = [game for game in GAMES.values() if game.fewest_seats <= PAIR <= game.most_seats]
    return {game.family: levels_of(game.family)[0] for game in for_two}


class ChallengeForm(forms.Form):
    game = forms.ChoiceField()
    turn_seconds = forms.TypedChoiceField(coerce=lambda text: None if text == "none" else int(text))
    length = forms.ChoiceField()
    rules = forms.ChoiceField(choices=[("last", "last"), ("standard", "standard")])
    form_key = forms.UUIDField()

    def __init__(self, user_id: int, opponent: Seat, family: str, data: Mapping[str, Any]) -> None:
        """What `data` leaves out is as it was last time."""
        together = meetings.seats_met(user_id).filter(user=opponent.user_id)
        latest = (together.first() or opponent).match
        offered = games_for_two()
        self.family = next(one for one in (family, latest.rules.family, *offered) if one in offered)
        levels = levels_of(self.family)
        at_this_game = together.filter(match__game__in=[level.key for level in levels]).first()
        self.last = _terms_after(at_this_game.match if at_this_game else None, levels[0])
        if latest.turn_seconds in (*TIMERS, None):
            self.last.turn_seconds = latest.turn_seconds
        self.levels = [level for level in levels if level.variant]
        self._lengths = {
            _length_key(length): length
            for length in (*(Room(target=target) for target in levels[0].targets), self.last)
        }
        chosen = {
            "game": self.last.game,
            "turn_seconds": str(self.last.turn_seconds or "none"),
            "length": _length_key(self.last),
            "rules": "last",
            "form_key": str(uuid4()),
        }
        super().__init__({name: data.get(name) or last for name, last in chosen.items()})
        self.lengths = [(key, summaries.length_of(one)) for key, one in self._lengths.items()]
        self.live_timers, self.day_timers = (
            [
                (str(seconds or "none"), short_timer(seconds))
                for seconds in (*TIMERS, None)
                if pace_of(seconds).minds_absence == is_live
            ]
            for is_live in (True, False)
        )
        for name, choices in {
            "game": [(level.key, gettext(level.title)) for level in levels],
            "turn_seconds": self.live_timers + self.day_timers,
            "length": self.lengths,
        }.items():
            field = self.fields[name]
            assert isinstance(field, forms.ChoiceField)
            field.choices = choices

    def terms(self) -> Room:
        chosen = self.cleaned_data
        length, keeps_rules = self._lengths[chosen["length"]], chosen["rules"] == "last"
        terms = Room(
            game=chosen["game"],
            turn_seconds=chosen["turn_seconds"],
            target=length.target,
            round_limit=length.round_limit,
            hints=keeps_rules and self.last.hints,
        )
        terms.house_rules = terms.rules.read_rules(self.last.house_rules if keeps_rules else None)
        return terms


def _terms_after(match: Match | None, game: AnyGame) -> Room:
    """Standard if there was no match, or its settings are no longer on offer."""
    standard = Room(game=game.key, target=game.default_target, turn_seconds=USUAL_TIMER)
    if match is None:
        return standard
    terms = Room(**{name: getattr(match, name) for name in TERMS})
    terms.turn_seconds = USUAL_TIMER
    try:
        terms.house_rules = terms.rules.read_rules(terms.house_rules)
        choosing.require_possible(terms)
    except Refusal:
        return standard
    return terms


def _length_key(terms: Room) -> str:
    return "rounds" if terms.round_limit else str(terms.target or "none")
