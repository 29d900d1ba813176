"""An event's standings. They are worked out afresh from its chairs, so a correction just counts."""

from dataclasses import dataclass
from typing import Final

from django.db.models import Exists, OuterRef
from django.utils.translation import gettext_lazy as _

from accounts.labels import Roster
from lobby.events.standings.ranking import Result, Score, bye, rank
from lobby.models.events import Chair, Entrant, Event, EventTable

__all__ = ["BYE_RULE", "TIE_BREAKS", "Result", "Standing", "standings_of"]

TIE_BREAKS: Final = (
    _("Most wins come first, and then most points."),
    _("With same deals, a tie goes to whoever did better against those who held the same tiles."),
    _("After that, it goes to whoever's opponents have won more, and then to the best one stage."),
    _("Players who are still level share their place."),
    _("A latecomer who has not had a table yet comes last."),
    _("A final decides the order of its players, who finish ahead of the rest."),
)
BYE_RULE: Final = _("A bye is a win, with the average points of that stage's winners.")


@dataclass(frozen=True)
class Standing(Score):
    entrant: Entrant
    name: str
    """Told apart from any namesake's."""


def standings_of(event: Event) -> list[Standing]:
    """Best first: everyone who is playing or has a result. It takes three queries."""
    results = _results(event)
    scored = {one.entrant_id for one in results}
    sat = Chair.objects.filter(entrant=OuterRef("pk"), table__stage__started_at__isnull=False)
    everyone = list(
        Entrant.objects.filter(event=event).select_related("user").annotate(has_sat=Exists(sat))
    )
    unseated = {one.pk for one in everyone if not one.has_sat} - scored
    roster = Roster(everyone)
    entrants = {
        one.pk: one for one in everyone if one.state == Entrant.State.PLAYING or one.pk in scored
    }
    return [
        Standing(**vars(score), entrant=entrant, name=roster.label(entrant))
        for score in rank(list(entrants), results, same_deals=event.same_deals, unseated=unseated)
        for entrant in [entrants[score.entrant_id]]
    ]


def _results(event: Event) -> list[Result]:
    chairs = Chair.objects.filter(table__stage__event=event, table__state=EventTable.State.SCORED)
    played = [
        Result(entrant, stage, table, chair, points or 0, won and not forfeited, forfeited, final)
        for entrant, stage, table, chair, points, won, forfeited, final in chairs.values_list(
            *("entrant", "table__stage__number", "table__number", "number"),
            *("points", "won", "forfeited", "table__stage__is_final"),
        )
    ]
    byes = event.stages.filter(started_at__isnull=False).values_list("bye", "number")
    return [*played, *(bye(entrant, stage, played) for entrant, stage in byes if entrant)]
