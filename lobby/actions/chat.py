"""Saying things in a room, and reporting what was said."""

import re
from datetime import timedelta
from typing import Final

from accounts.labels import Roster
from accounts.models import User
from accounts.names import is_blank, is_overlong, tidy
from games.engine.refusal import Refusal, gettext_noop, ngettext
from lobby import notices
from lobby.commands import MakeReport, Say
from lobby.models import Message, Report
from lobby.room_state import LockedRoom
from lobby.standing import standing

LONGEST: Final = 300
BURST: Final = 5
BURST_TIME: Final = timedelta(seconds=10)
REPORTS_AN_HOUR: Final = 10
LINES_OF_CONTEXT: Final = 10
_NUMBER: Final = re.compile(r" \(\d+\)$")
"""What a roster adds to the second of two like names."""


def say(locked: LockedRoom, user_id: int, command: Say) -> None:
    player = locked.player_of(user_id)
    standing(locked.room, locked.everyone, player.user).require("chat")
    text = within_limit(command.text)
    if is_blank(text):
        raise Refusal("empty", gettext_noop("Type something first."))
    if Message.objects.filter(author=user_id, sent_at__gt=locked.now - BURST_TIME).count() >= BURST:
        raise Refusal("too_fast", gettext_noop("That is a lot of messages. Wait a moment."))
    Message.objects.create(room=locked.room, author_id=user_id, text=text, sent_at=locked.now)
    locked.changed = True


def post_notice(locked: LockedRoom, text: str) -> None:
    """A moderator's word, which every open page of the room shows at once."""
    Message.objects.create(room=locked.room, text=tidy(text), sent_at=locked.now)
    locked.changed = True


def post_news(
    locked: LockedRoom, code: str, *, about: User | None = None, **values: str | None
) -> None:
    """A line from `lobby.notices`. `about` is whose `name` it gives, if they have left the room."""
    given = {key: value for key, value in values.items() if value}
    if about is None and "name" in given:
        about = _person_called(locked, given["name"])
    Message.objects.create(
        room=locked.room,
        text=notices.in_english(code, given),
        code=code,
        values=given,
        about=about,
        sent_at=locked.now,
    )
    locked.changed = True


def _person_called(locked: LockedRoom, name: str) -> User | None:
    """Someone in the room, or else someone who has just lost their place in it."""
    room = locked.room
    roster = Roster(locked.players, locked.watchers)
    if found := [one.user for one in locked.everyone if one.user and roster.label(one) == name]:
        return found[0]
    seats = list(room.match.seats.select_related("user")) if room.match else []
    users = [*(seat.user for seat in seats), room.keeper, *room.removed.all()]
    gone = [user for user in users if user and not locked.find_player(user.id)]
    typed = {seat.user_id: seat.own_name for seat in seats}
    names = {name, _NUMBER.sub("", name)}
    return next((user for user in gone if names & {user.name, typed.get(user.id)}), None)


def report(locked: LockedRoom, user_id: int, command: MakeReport) -> None:
    locked.player_of(user_id)
    messages = locked.room.messages.select_related("author")
    message = messages.filter(pk=command.message).first() if command.message else None
    player = locked.player_by_id(command.player or 0)
    accused: User | None = message.author if message else player.user if player else None
    if accused is None or accused.id == user_id:
        raise Refusal("no_such_player", gettext_noop("There is nobody to report there."))
    reason = within_limit(command.reason)
    theirs = Report.objects.filter(reporter=user_id)
    if theirs.filter(accused=accused, message=message, status=Report.Status.OPEN).exists():
        return
    if theirs.filter(made_at__gt=locked.now - timedelta(hours=1)).count() >= REPORTS_AN_HOUR:
        raise Refusal("too_fast", gettext_noop("You have sent many reports. Try again later."))
    before = messages.filter(pk__lte=message.pk) if message else messages
    after = messages.filter(pk__gt=message.pk)[:LINES_OF_CONTEXT] if message else []
    around = [*reversed(before.order_by("-id")[:LINES_OF_CONTEXT]), *after]
    roster = Roster(locked.players, locked.watchers, [one.author for one in around if one.author])
    Report.objects.create(
        room=locked.room,
        reporter_id=user_id,
        accused=accused,
        accused_name=accused.typed_name,
        message=message,
        reason=reason,
        made_at=locked.now,
        context=[
            {
                "name": roster.label(line.author) if line.author else "",
                "text": line.text,
                "reported": line == message,
            }
            for line in around
        ],
    )


def within_limit(typed: str) -> str:
    text = tidy(typed)
    if is_overlong(typed) or len(text) > LONGEST:
        raise Refusal(
            "too_long",
            ngettext("Keep it to %(count)d character.", "Keep it to %(count)d characters."),
            count=LONGEST,
        )
    return text
