"""What becomes of entries when an account is merged, renamed or deleted. Results always stay.

`lobby.actions.account_changes` has locked these events already, ahead of their rooms.
"""

from typing import Any

from django.db.models import F, Q
from django.dispatch import receiver

from accounts import held_names
from accounts.models import User
from accounts.signals import guest_merged, member_deleted, user_changed
from lobby.events import draws, results
from lobby.events.actions import withdraw_everywhere
from lobby.events.actions.organisers import keep_organised
from lobby.events.locked_event import locked_event
from lobby.models import Announcement, Entrant, Event, Stage

State = Entrant.State


@receiver(user_changed)
def show_user(user: User, **_: Any) -> None:
    if held_names.is_held(user):
        user.entries.update(own_name="")
    Event.objects.filter(entrants__user=user).update(version=F("version") + 1)


@receiver(guest_merged)
def move_entries(guest: User, member: User, **_: Any) -> None:
    for entry in guest.entries.order_by("event"):
        with locked_event(entry.event_id) as event:
            if own := event.entrants.filter(user=member).first():
                _make_one(event, own, entry)
            else:
                event.entrants.filter(pk=entry.pk).update(user=member, own_name="")


@receiver(member_deleted)
def forget_member(user: User, **_: Any) -> None:
    user.entries.update(own_name="")
    user.mentions.filter(code="announced").delete()
    Announcement.objects.filter(author=user).delete()
    withdraw_everywhere(user)
    for event_id in sorted(user.organised_events.values_list("id", flat=True)):
        with locked_event(event_id) as event:
            event.organisers.remove(user)
            keep_organised(event)


def _make_one(event: Event, own: Entrant, guests: Entrant) -> None:
    """Nobody scores twice in a stage: if both did, the guest's entry stays apart, withdrawn."""
    draws.discard(event)
    states = {own.state, guests.state}
    own.state = next(
        one for one in (State.PLAYING, State.WAITING, State.WITHDRAWN) if one in states
    )
    own.save(update_fields=["state"])
    if _stages_of(own) & _stages_of(guests):
        guests.state = State.WITHDRAWN
        guests.save(update_fields=["state"])
    else:
        guests.chairs.update(entrant=own)
        guests.byes.update(bye=own)
        guests.delete()
    results.settle(event)


def _stages_of(entrant: Entrant) -> set[int]:
    theirs = Q(bye=entrant) | Q(tables__chairs__entrant=entrant)
    return set(Stage.objects.filter(theirs, event=entrant.event_id).values_list("id", flat=True))
