"""Nobody referees their own game, except the site's admin, who may be its only moderator."""

from django.db.models import Q, QuerySet

from accounts.models import User
from games.engine.refusal import Refusal, gettext_noop
from games.models import Match, Seat
from lobby.models import Event, Room


def in_match(moderator: User, match: Match) -> None:
    if not moderator.is_superuser and _seats_of(moderator).filter(match=match).exists():
        raise Refusal("own_game", gettext_noop("Someone else must referee a match of yours."))


def in_room(moderator: User, room: Room) -> None:
    if moderator.is_superuser:
        return
    if (
        room.keeper_id == moderator.id
        or room.players.filter(user=moderator, watching=False).exists()
        or _seats_of(moderator).filter(match=room.match_id).exists()
    ):
        raise Refusal("own_game", gettext_noop("Someone else must referee a room you play in."))


def in_event(moderator: User, event: Event) -> None:
    if not moderator.is_superuser and (
        event.organisers.filter(pk=moderator.pk).exists()
        or event.entrants.filter(user=moderator).exists()
    ):
        raise Refusal("own_game", gettext_noop("Someone else must close a club night of yours."))


def towards(moderator: User, user: User) -> None:
    """For what would put someone out of a running match."""
    shared = _seats_of(moderator).filter(
        match__status=Match.Status.PLAYING, match__seats__user=user
    )
    if not moderator.is_superuser and user != moderator and shared.exists():
        raise Refusal("own_game", gettext_noop("Someone else must ban a person you are playing."))


def _seats_of(moderator: User) -> QuerySet[Seat]:
    return Seat.objects.filter(
        user__in=User.objects.filter(Q(pk=moderator.pk) | Q(merged_into=moderator))
    )
