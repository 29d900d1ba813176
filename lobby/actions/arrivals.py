"""Who is arriving, and what they are called in this room."""

from django.db import transaction
from django.db.models import QuerySet

from accounts import guests, held_names
from accounts.models import User
from games.engine.refusal import Refusal, gettext_noop
from games.models import Match, Seat
from lobby.models import Player, Room


def hold(user: User, room: Room | None = None) -> None:
    """Read `user` afresh and lock them, so that no sign-in merges them away before they sit."""
    if room and room.match_id:
        # A match's lock comes before a user's.
        list(Match.objects.filter(pk=room.match_id).select_for_update(no_key=True).values("pk"))
    user.refresh_from_db(from_queryset=User.objects.select_for_update(no_key=True))
    if not user.is_active:
        raise Refusal("signed_out", gettext_noop("You signed in or out just now. Try again."))


def require_free_to_be(user: User, name: str) -> None:
    if name != user.name and held_names.is_held(user):
        raise Refusal("name_held", "%(why)s", why=held_names.why_held(user))


def adopt_name(guest: User, name: str, room: Room) -> None:
    """A guest who is known in no other room goes by this name everywhere."""
    require_free_to_be(guest, name)
    places = Player.objects.filter(user=guest).exclude(room=room)
    seats = Seat.objects.filter(user=guest).exclude(match__in=room.past_matches.all())
    if name != guest.name and not places.exists() and not seats.exists():
        guests.rename(guest, name)


@transaction.atomic
def rename_from_now_on(guest: User, name: str) -> None:
    """For a guest with no place to hold the name yet. Older places keep the one that they show."""
    require_free_to_be(guest, name)
    unnamed: list[QuerySet[Player] | QuerySet[Seat]] = [
        Player.objects.filter(user=guest, own_name=""),
        Seat.objects.filter(user=guest, own_name=""),
    ]
    for rows in unnamed:
        # Other rooms' locks are not held, so their rows must not be waited for.
        free = list(rows.select_for_update(skip_locked=True).values_list("pk", flat=True))
        rows.filter(pk__in=free).update(own_name=guest.name)
    guests.rename(guest, name)
