"""A stage's seats before it starts. Call these under the event's lock."""

import secrets

from games.engine.refusal import Refusal, gettext_noop, ngettext
from lobby.events.seating import Seating, seat
from lobby.events.standings import standings_of
from lobby.models import Chair, Entrant, Event, EventTable, Stage


def pending(event: Event) -> Stage | None:
    return event.stages.filter(started_at=None).first()


def discard(event: Event) -> None:
    """Whatever a draw was made from has changed."""
    event.stages.filter(started_at=None).delete()


def draw(event: Event, number: int) -> Stage:
    is_final = number > event.stage_count
    players = _best_first(event)
    if len(players) < (fewest := event.rules.fewest_seats):
        raise Refusal(
            "too_few",
            ngettext("It takes at least %(count)d player.", "It takes at least %(count)d players."),
            count=fewest,
        )
    if is_final:
        seating = Seating((tuple(players[: event.table_size]),), None)
    else:
        past = [_seating_of(stage) for stage in event.stages.prefetch_related("tables__chairs")]
        is_swiss = event.seating == Event.Seating.SWISS
        seating = seat(
            players, event.table_size, "swiss" if is_swiss else "mixed", past, secrets.randbits(32)
        )
    stage = event.stages.create(number=number, is_final=is_final, bye_id=seating.bye)
    tables = EventTable.objects.bulk_create(
        EventTable(stage=stage, number=index + 1) for index in range(len(seating.tables))
    )
    Chair.objects.bulk_create(
        Chair(table=table, entrant_id=entrant_id, number=position)
        for table, seated in zip(tables, seating.tables, strict=True)
        for position, entrant_id in enumerate(seated)
    )
    return stage


def swap(stage: Stage, one: int, other: int) -> None:
    """By entrant id. Either may have the bye."""
    partner = {one: other, other: one}
    chairs = list(Chair.objects.filter(table__stage=stage, entrant__in=partner))
    if one == other or len(chairs) + (stage.bye_id in partner) != len(partner):
        raise Refusal("no_such_player", gettext_noop("Choose two players who are in this draw."))
    if stage.bye_id in partner:
        stage.bye_id = partner[stage.bye_id]
        if Stage.objects.filter(bye=stage.bye_id).exists():
            raise Refusal("second_bye", gettext_noop("That player has had a bye already."))
        stage.save(update_fields=["bye"])
    for chair in chairs:
        chair.entrant_id = partner[chair.entrant_id]
    Chair.objects.bulk_update(chairs, ["entrant"])


def _best_first(event: Event) -> list[int]:
    playing = event.entrants.filter(state=Entrant.State.PLAYING).values_list("id", flat=True)
    rank = {row.entrant.id: index for index, row in enumerate(standings_of(event))}
    return sorted(playing, key=lambda entrant_id: rank.get(entrant_id, len(rank)))


def _seating_of(stage: Stage) -> Seating:
    tables = (tuple(one.entrant_id for one in table.chairs.all()) for table in stage.tables.all())
    return Seating(tuple(tables), stage.bye_id)
