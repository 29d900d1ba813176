"""The filters beside the lists of rooms and matches."""

from typing import Any

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from games.engine.catalogue import GAMES
from games.models import Match
from lobby.moderation.naming import game_name


class ChoiceFilter(admin.SimpleListFilter):
    def options(self) -> dict[str, tuple[Any, Q]]:
        """Each choice's label and condition."""
        raise NotImplementedError

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, Any]]:
        return [(key, label) for key, (label, _condition) in self.options().items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any]:
        chosen = self.options().get(self.value() or "")
        return queryset.filter(chosen[1]) if chosen else queryset


class GameFilter(ChoiceFilter):
    title, parameter_name = _("game"), "game"

    def options(self) -> dict[str, tuple[Any, Q]]:
        return {key: (game_name(game), Q(game=key)) for key, game in GAMES.items()}


class StateFilter(ChoiceFilter):
    title, parameter_name = _("state"), "state"

    def options(self) -> dict[str, tuple[Any, Q]]:
        is_open, is_playing = Q(closed_at=None), Q(match__status=Match.Status.PLAYING)
        return {
            "waiting": (_("waiting"), is_open & ~is_playing),
            "playing": (_("playing"), is_open & is_playing),
            "closed": (_("closed"), ~is_open),
        }


class ReportsFilter(ChoiceFilter):
    title, parameter_name = _("open reports"), "reported"

    def options(self) -> dict[str, tuple[Any, Q]]:
        return {"yes": (_("Yes"), Q(open_reports__gt=0)), "no": (_("No"), Q(open_reports=0))}
