"""What pages make from a game's declaration of its house rules."""

import json

from django import template
from django.urls import reverse
from django.utils.translation import gettext

from games.engine.game import AnyGame
from games.history.linked_settings import how_to_play_url
from games.history.summaries import timer_words
from games.models.pace import DAY

register = template.Library()
register.filter("how_to_play_url", how_to_play_url)


@register.filter
def as_json(value: object) -> str:
    return json.dumps(value)


@register.filter
def declaration(game: AnyGame) -> dict[str, object]:
    """For static/js/room/rules_summary.js."""
    return {
        "how_to_play": reverse("how_to_play", args=[game.family]),
        "phrases": [
            {"rule": rule.name, "value": option.value, "text": gettext(option.summary)}
            for rule in game.house_rules
            for option in rule.options[1:]
        ],
    }


@register.filter
def short_timer(seconds: int | None) -> str:
    if not seconds or seconds >= DAY:
        return timer_words(seconds)
    if seconds % 60:
        return gettext("%(seconds)s sec") % {"seconds": seconds}
    return gettext("%(minutes)s min") % {"minutes": seconds // 60}
