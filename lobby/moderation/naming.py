"""Rows as people know them, and the rooms that each belongs to."""

from django.db.models import Model
from django.utils.translation import gettext as _

from accounts.labels import Roster
from accounts.models import User
from accounts.names import tidy
from games.engine.game import AnyGame
from games.history.time_stamps import stamp
from games.models import Match
from lobby.models import Message, Player, Report, Room, Sanction


def game_name(game: AnyGame) -> str:
    return f"{_(game.title)} · {_(game.variant.name)}" if game.variant else _(game.title)


def name_of(row: Model) -> str:
    if not isinstance(row, Match):
        return tidy(str(row))
    seats = list(row.seats.select_related("user"))
    roster = Roster(seats)
    return _("%(game)s with %(players)s, started %(when)s") % {
        "game": game_name(row.rules),
        "players": ", ".join(tidy(roster.label(seat)) for seat in seats),
        "when": stamp(row.started_at),
    }


def rooms_of(row: Model) -> list[Room]:
    """Those whose story an action on this row is part of."""
    match row:
        case Match():
            return list(Room.objects.filter(past_matches=row))
        case Message() | Player() | Report():
            return [row.room] if row.room else []
        case Sanction():
            return rooms_of(row.user)
        case User():
            reported_in = row.reports.filter(status=Report.Status.OPEN).values_list("room")
            return list(
                Room.objects.filter(
                    pk__in=row.places.values_list("room").order_by().union(reported_in)
                )
            )
    return []
