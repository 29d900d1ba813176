"""Speaking to everyone at an event, and sharing the running of it."""

from typing import Final
from uuid import UUID

from django.utils import timezone

from accounts import members
from accounts.models import User
from accounts.names import is_blank, username_for
from games.engine.refusal import Refusal, gettext_noop, ngettext
from lobby import sanctions
from lobby.actions import arrivals, chat
from lobby.events import results
from lobby.events.locked_event import locked_event, organising
from lobby.locked_room import locked_room
from lobby.models import Announcement, Entrant, Event, Room

MOST_ORGANISERS: Final = 10


def announce(event_id: int, user_id: int, text: str, form_key: UUID | None = None) -> None:
    """On the event's page, and at the latest stage's tables, where people may linger."""
    with organising(event_id, user_id) as event:
        if form_key and Announcement.objects.filter(form_key=form_key).exists():
            return
        words = public_words(user_id, text)
        lately = event.announcements.filter(made_at__gt=timezone.now() - chat.BURST_TIME)
        if lately.count() >= chat.BURST:
            raise Refusal("too_fast", gettext_noop("That is a lot of messages. Wait a moment."))
        said = event.announcements.create(author_id=user_id, text=words, form_key=form_key)
        if stage := event.stages.filter(started_at__isnull=False).last():
            still_open = Room.objects.filter(event_table__stage=stage, closed_at=None)
            for room_id in sorted(still_open.values_list("id", flat=True)):
                with locked_room(room_id) as locked:
                    chat.post_news(locked, "announced", about=said.author, words=words)


def share_role(event_id: int, user_id: int, who: int | str) -> None:
    """`who` is an entrant's id, or any member's name."""
    with organising(event_id, user_id) as event:
        member = _member(event, who)
        if event.organisers.exclude(pk=member.id).count() >= MOST_ORGANISERS:
            words = ngettext(
                "A club night can have up to %(count)d organiser.",
                "A club night can have up to %(count)d organisers.",
            )
            raise Refusal("too_many_organisers", words, count=MOST_ORGANISERS)
        arrivals.hold(member)
        event.organisers.add(member)


def relieve_banned(user: User) -> None:
    """An event that has not begun can wait for the ban to end."""
    begun = user.organised_events.filter(stages__started_at__isnull=False)
    for event_id in sorted(set(begun.values_list("id", flat=True))):
        with locked_event(event_id) as event:
            keep_organised(event)


def keep_organised(event: Event) -> None:
    """If no organiser can act, the member who joined first becomes one. With none, it finishes."""
    if event.is_over or any(not sanctions.ban_on(one.id) for one in event.organisers.all()):
        return
    heirs = event.entrants.filter(
        state=Entrant.State.PLAYING, user__is_guest=False, user__is_active=True
    )
    for entrant in heirs:
        if entrant.user_id and not sanctions.ban_on(entrant.user_id):
            event.organisers.add(entrant.user_id)
            return
    results.finish(event)


def public_words(user_id: int, typed: str) -> str:
    """What an organiser writes for all to see is held to the chat's rules."""
    if muted := sanctions.mute_on(user_id):
        raise muted
    words = chat.within_limit(typed)
    if is_blank(words):
        raise Refusal("empty", gettext_noop("Type something first."))
    return words


def _member(event: Event, who: int | str) -> User:
    if isinstance(who, int):
        found = User.objects.filter(entries__event=event, entries=who).first()
    else:
        found = members.find_member(username_for(who))  # By name only: an address is private.
    if found is None or not found.is_active or sanctions.ban_on(found.id):
        raise Refusal("no_such_player", gettext_noop("No member of that name can organise."))
    if found.is_guest:
        raise Refusal("members_only", gettext_noop("Only a member can organise a club night."))
    return found
