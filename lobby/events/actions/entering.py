"""Who is in an event: joining, being admitted, leaving and being withdrawn."""

from django.conf import settings

from accounts import guests
from accounts.models import User
from accounts.names import same_name
from accounts.preferences import give_spare_face
from games.engine.refusal import Refusal, gettext_noop, ngettext
from lobby import sanctions
from lobby.actions import arrivals, host_controls, rooms
from lobby.commands import Leave
from lobby.events import draws, tables
from lobby.events.locked_event import locked_event, organising, require_going
from lobby.locked_room import locked_room
from lobby.models import Entrant, Event
from lobby.models.events import MOST_ENTRANTS

State = Entrant.State


def join(event_id: int, user: User | None, name: str = "") -> User:
    """Enter `user`, or a new guest. A latecomer, or anyone who was out, waits to be admitted."""
    with locked_event(event_id) as event:
        if user:
            arrivals.hold(user)
        everyone = list(event.entrants.select_related("user"))
        own = next((one for one in everyone if user and one.user_id == user.id), None)
        if user and own and own.state != State.WITHDRAWN:
            return user
        _require_welcome(event, user)
        if user and own:
            _set_state(event, own, State.WAITING)
            return user
        own_name = _free_name(name, everyone) if user is None or user.is_guest else ""
        if user is None:
            user = guests.create_guest(own_name)
            give_spare_face(user, [one.user for one in everyone if one.user])
        elif own_name:
            arrivals.require_free_to_be(user, own_name)
        entrant = Entrant(event=event, user=user, own_name=own_name, state=State.WAITING)
        _set_state(event, entrant, State.WAITING if _has_begun(event) else State.PLAYING)
        return user


def leave(event_id: int, user_id: int) -> None:
    """Their results stay. Someone with none may join again as if they had never come."""
    with locked_event(event_id) as event:
        entrant = event.entrants.filter(user=user_id).exclude(state=State.WITHDRAWN).first()
        if entrant is None or event.is_over:
            return
        for room_id in _rooms_in_play(event, entrant):
            with locked_room(room_id) as locked:
                if locked.find_player(user_id):
                    rooms.leave(locked, user_id, Leave(id=""))
        take_out(event, entrant)


def admit(event_id: int, user_id: int, entrant_id: int) -> None:
    """They play from the next stage."""
    with organising(event_id, user_id) as event:
        require_going(event)
        entrant = _entrant(event, entrant_id)
        person = entrant.user
        if person is None or not person.is_active or sanctions.ban_on(person.id):
            raise Refusal("no_such_player", gettext_noop("That player cannot be admitted."))
        if entrant.state == State.WITHDRAWN:
            _require_space(event)
        _set_state(event, entrant, State.PLAYING)


def withdraw(event_id: int, user_id: int, entrant_id: int) -> None:
    """A rival plays out their seat. Only an organiser can let them in again."""
    with organising(event_id, user_id) as event:
        require_going(event)
        entrant = _entrant(event, entrant_id)
        for room_id in _rooms_in_play(event, entrant):
            with locked_room(room_id) as locked:
                player = locked.find_player(entrant.user_id or 0)
                if player and locked.room.is_playing:
                    host_controls.expel(locked, player, bar=False)
        _set_state(event, entrant, State.WITHDRAWN)


def withdraw_everywhere(user: User) -> None:
    """For a ban or a deleted account. Whoever calls this sees to their seats."""
    for event_id in sorted(user.entries.values_list("event", flat=True)):
        with locked_event(event_id) as event:
            if not event.is_over and (entrant := event.entrants.filter(user=user).first()):
                take_out(event, entrant)


def take_out(event: Event, entrant: Entrant) -> None:
    _set_state(event, entrant, State.WITHDRAWN)
    if not entrant.chairs.exists() and not entrant.byes.exists():
        entrant.delete()


def _set_state(event: Event, entrant: Entrant, state: Entrant.State) -> None:
    if (entrant.state == State.PLAYING) != (state == State.PLAYING):
        draws.discard(event)
    entrant.state = state
    entrant.save()


def _require_welcome(event: Event, user: User | None) -> None:
    require_going(event)
    if user and (banned := sanctions.ban_on(user.id)):
        raise banned
    if (user is None or user.is_guest) and not settings.GUEST_PLAY:
        raise Refusal("members_only", gettext_noop("Sign in to play on this site."))
    _require_space(event)


def _require_space(event: Event) -> None:
    if event.entrants.exclude(state=State.WITHDRAWN).count() >= MOST_ENTRANTS:
        words = ngettext(
            "This club night is full, with %(count)d player.",
            "This club night is full, with %(count)d players.",
        )
        raise Refusal("full", words, count=MOST_ENTRANTS)


def _free_name(typed: str, everyone: list[Entrant]) -> str:
    name = rooms.free_name(typed, [])
    if any(same_name(name, other.name) for other in everyone):
        raise Refusal("name_taken", gettext_noop("Someone at this club night has that name."))
    return name


def _has_begun(event: Event) -> bool:
    return event.stages.filter(started_at__isnull=False).exists()


def _entrant(event: Event, entrant_id: int) -> Entrant:
    if entrant := event.entrants.filter(pk=entrant_id).first():
        return entrant
    raise Refusal("no_such_player", gettext_noop("That player is not at this club night."))


def _rooms_in_play(event: Event, entrant: Entrant) -> list[int]:
    theirs = tables.in_play(event).filter(chairs__entrant=entrant)
    return [room_id for room_id in theirs.values_list("room", flat=True) if room_id]
