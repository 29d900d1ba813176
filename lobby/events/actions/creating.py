"""Making an event, from a form's settings or from an earlier one's."""

from collections.abc import Mapping
from typing import Any, Final
from uuid import UUID

from django.db import transaction

from accounts.models import User
from accounts.names import is_blank, is_overlong, tidy
from games.engine.catalogue import GAMES
from games.engine.refusal import Refusal, gettext_noop, ngettext
from lobby import codes, sanctions
from lobby.actions import arrivals, choosing
from lobby.events import tables
from lobby.events.locked_event import require_organiser
from lobby.models import Event
from lobby.models.events import LONGEST_NAME, MOST_STAGES, SETTINGS, TABLE_SIZES

MOST_UNFINISHED: Final = 10


@transaction.atomic
def create(user: User, settings: Mapping[str, Any], form_key: UUID | None = None) -> Event:
    """`settings` has any of `SETTINGS`."""
    arrivals.hold(user)
    if user.is_guest:
        raise Refusal("members_only", gettext_noop("Only a member can organise a club night."))
    if earlier := Event.objects.filter(form_key=form_key).first() if form_key else None:
        if earlier.maker_id == user.id:
            return earlier
        form_key = None
    if sanction := sanctions.ban_on(user.id) or sanctions.mute_on(user.id):
        raise sanction
    if (
        Event.objects.filter(maker=user, finished_at=None, closed_at=None).count()
        >= MOST_UNFINISHED
    ):
        words = ngettext(
            "You have %(count)d club night going. Finish it first.",
            "You have %(count)d club nights going. Finish one of them first.",
        )
        raise Refusal("too_many_events", words, count=MOST_UNFINISHED)
    chosen = {name: settings[name] for name in SETTINGS if name in settings}
    event = Event(maker=user, form_key=form_key, **chosen)
    event.name = _clean_name(event.name)
    _require_possible(event)
    while Event.objects.filter(code=event.code).exists():
        event.code = codes.new_code()
    event.save()
    event.organisers.add(user)
    return event


def run_again(event_id: int, user: User, form_key: UUID | None = None) -> Event:
    event = Event.objects.get(pk=event_id)
    require_organiser(event, user.id)
    return create(user, {name: getattr(event, name) for name in SETTINGS}, form_key)


def _clean_name(typed: str) -> str:
    name = tidy(typed)
    if is_overlong(typed) or len(name) > LONGEST_NAME:
        words = ngettext("Keep it to %(count)d character.", "Keep it to %(count)d characters.")
        raise Refusal("name_too_long", words, count=LONGEST_NAME)
    if is_blank(name):
        raise Refusal("name_empty", gettext_noop("Give the club night a name."))
    return name


def _require_possible(event: Event) -> None:
    if event.game not in GAMES:
        raise Refusal("bad_setting", gettext_noop("Choose one of this site's games."))
    game = event.rules
    event.house_rules = game.read_rules(event.house_rules)
    if event.round_limit is not None:
        event.target = None
    terms = tables.terms_of(event)
    choosing.require_possible(terms)
    if not terms.pace.minds_absence:
        raise Refusal("bad_setting", gettext_noop("A club night is played live, not by the day."))
    sizes = tuple(size for size in TABLE_SIZES if game.fewest_seats <= size <= game.most_seats)
    choosing.require_among("table_size", event.table_size, sizes)
    choosing.require_among("stage_count", event.stage_count, tuple(range(1, MOST_STAGES + 1)))
    choosing.require_among("seating", event.seating, tuple(Event.Seating.values))
