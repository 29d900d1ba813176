"""From a room's settings to its match, and on to the next."""

from typing import Any
from uuid import UUID

from django.dispatch import receiver
from msgspec import UNSET

from games import actions
from games.engine.catalogue import levels_of
from games.engine.refusal import Refusal, gettext_noop, ngettext
from games.models import Match, Seat
from games.play.signals import table_changed
from lobby import room_policy
from lobby.actions import choosing, last_settings
from lobby.actions.match_limit import require_room_for_another
from lobby.commands import Configure, Rematch, Reopen, Start
from lobby.line_up import line_up, terms_of
from lobby.locked_room import locked_room
from lobby.models import Room, SiteRules
from lobby.room_state import LockedRoom


def configure(locked: LockedRoom, user_id: int, command: Configure) -> None:
    locked.require_host(user_id)
    locked.require_no_play()
    room = locked.room
    if command.game is not UNSET:
        if command.game not in [level.key for level in levels_of(room.rules.family)]:
            raise Refusal("bad_setting", gettext_noop("That is not one of this room's choices."))
        room.game = command.game
    for name in ("hints", "members_only"):
        if (value := getattr(command, name)) is not UNSET:
            setattr(room, name, value)
    if command.listed is not UNSET:
        room.private = not command.listed
    choosing.apply_choices(locked, command)
    if room.members_only and not all(player.is_member for player in locked.people):
        raise Refusal("guests_seated", gettext_noop("Everyone here must be a member first."))
    is_guest_listing = command.listed is True and not locked.player_of(user_id).is_member
    if is_guest_listing and SiteRules.current().listed_rooms_need_members:
        raise Refusal("members_only", gettext_noop("Only members can list a room on this site."))
    last_settings.remember(locked, user_id, command)
    locked.changed = True


def start(locked: LockedRoom, user_id: int, _command: Start) -> None:
    locked.require_host(user_id)
    locked.require_no_play()
    locked.clear_table()
    fewest = locked.room.rules.fewest_seats
    if len(locked.players) < fewest:
        raise Refusal(
            "too_few",
            ngettext("It takes at least %(count)d player.", "It takes at least %(count)d players."),
            count=fewest,
        )
    gone = [player for player in locked.people if player.gone and player.user_id != user_id]
    if len(locked.players) - len(gone) < fewest:
        raise Refusal(
            "players_away",
            gettext_noop("Nobody is dealt in while away. Wait for them, or add a rival."),
        )
    without = _command.without  # The parameter keeps its released name.
    if without is not None and any(one.id not in without for one in gone):
        raise Refusal("stale", gettext_noop("Someone has just gone away. Check who is here."))
    require_room_for_another(locked.room, [one.user for one in locked.people if one.user])
    for player in gone:
        locked.set_aside(player)
    deal(locked)


def ask_for_rematch(locked: LockedRoom, user_id: int, command: Rematch) -> None:
    player = locked.player_of(user_id)
    locked.require_no_play()
    if command.match != locked.room.match_id or player.watching:
        raise Refusal("stale", gettext_noop("That was for another match."))
    terms = terms_of(locked.room, line_up(locked.room, locked.players, locked.now))
    if command.terms not in (None, terms):
        raise Refusal("stale", gettext_noop("The table has just changed. Look, and ask again."))
    require_room_for_another(locked.room, [player.user] if player.user else [])
    locked.update(player, wants_rematch=True)
    locked.note_return(player)
    deal_rematch_if_agreed(locked)


def reopen(locked: LockedRoom, user_id: int, _command: Reopen) -> None:
    locked.require_host(user_id)
    locked.require_no_play()
    locked.clear_table()


def deal_rematch_if_agreed(locked: LockedRoom) -> None:
    """Nobody is dealt in unasked, while away, or on other terms than they agreed to."""
    room = locked.room
    if room.match_id is None or room.is_playing:
        return
    room_policy.suit_timer_to_company(locked)
    room_policy.lapse_wishes(locked)
    staying = line_up(room, locked.players, locked.now)
    answers = {player.wants_rematch for player in staying if not player.rival}
    if len(staying) >= room.rules.fewest_seats and answers == {True}:
        locked.clear_table()
        for player in [player for player in locked.people if player not in staying]:
            locked.set_aside(player)
        deal(locked)


def deal(locked: LockedRoom, *, deal_key: str = "") -> None:
    room = locked.room
    match = Match(
        game=room.game,
        turn_seconds=room.turn_seconds,
        target=room.target,
        round_limit=room.round_limit,
        house_rules=room.house_rules,
        private=room.private,
        hints=room.hints,
        refereed=bool(room.event_code),
        deal_key=deal_key,
    )
    seats = [
        Seat(
            user=player.user,
            rival=player.rival,
            rival_name=player.rival_name,
            own_name=player.own_name,
            connected=player.present,
        )
        for player in locked.players
    ]
    room.match, locked.changed = actions.start_match(match, seats), True
    room.past_matches.add(match)
    for player, seat in zip(locked.players, seats, strict=True):
        locked.update(player, seat=seat)


@receiver(table_changed)
def follow_match(match_id: UUID, **_: Any) -> None:
    """A room shows who has left its match, and acts on its end."""
    for room_id in Room.objects.filter(match=match_id).values_list("id", flat=True):
        with locked_room(room_id) as locked:
            locked.changed = True
