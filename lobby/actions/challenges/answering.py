"""The first answer stands. Any later one changes nothing, and gets the challenge as it is."""

from uuid import UUID

from django.utils import timezone

from games.engine.refusal import Refusal, gettext_noop
from games.history import meetings
from lobby import sanctions
from lobby.actions import matches, rooms
from lobby.actions.challenges import telling
from lobby.actions.challenges.locking import locked_challenge
from lobby.actions.challenges.sending import is_shut_out
from lobby.actions.match_limit import require_room_for_another
from lobby.locked_room import locked_room
from lobby.models import Challenge, Player, Room
from lobby.models.challenges import TERMS
from lobby.room_state import LockedRoom


def accept(challenge_id: UUID, user_id: int) -> Challenge:
    with locked_challenge(challenge_id, user_id) as challenge:
        _require_to_be(challenge.recipient_id, user_id)
        if challenge.read_state() != "open":
            return challenge
        if banned := sanctions.ban_on(user_id):
            raise banned
        if is_shut_out(challenge.sender) or is_shut_out(challenge.recipient):
            raise Refusal("members_only", gettext_noop("Only members can play on this site."))
        challenge.room = _lay_table(challenge)
        _answer(challenge, Challenge.Answer.ACCEPTED)
        if challenge.pace.minds_absence:
            telling.tell_of_acceptance(challenge)
        return challenge


def decline(challenge_id: UUID, user_id: int) -> Challenge:
    with locked_challenge(challenge_id, user_id) as challenge:
        _require_to_be(challenge.recipient_id, user_id)
        if challenge.read_state() == "open":
            _answer(challenge, Challenge.Answer.DECLINED)
        return challenge


def withdraw(challenge_id: UUID, user_id: int) -> Challenge:
    with locked_challenge(challenge_id, user_id) as challenge:
        _require_to_be(challenge.sender_id, user_id)
        if challenge.read_state() == "open":
            _answer(challenge, Challenge.Answer.WITHDRAWN)
        return challenge


def note_seen(challenge: Challenge, user_id: int) -> None:
    """They have it before them as it was read, so need no notice of it."""
    row = Challenge.objects.filter(pk=challenge.pk)
    if user_id == challenge.recipient_id and not challenge.seen:
        row.update(seen=True)
    elif user_id == challenge.sender_id and challenge.answer and not challenge.answer_seen:
        row.update(answer_seen=True)


def deal_if_both_here(locked: LockedRoom) -> None:
    """A live challenge's first match. On any other terms, the host starts it as in any lobby."""
    room, players = locked.room, locked.players
    if room.match_id or [player.present for player in players] != [True, True]:
        return
    challenge = Challenge.objects.filter(room=room).first()
    if (
        challenge
        and {player.user_id for player in players} == {challenge.sender_id, challenge.recipient_id}
        and all(getattr(room, name) == getattr(challenge, name) for name in TERMS)
        and not room.past_matches.exists()
    ):
        matches.deal(locked)


def _require_to_be(expected_id: int, user_id: int) -> None:
    if user_id != expected_id:
        raise Refusal("not_yours", gettext_noop("Only the other player can do that."))


def _answer(challenge: Challenge, answer: Challenge.Answer) -> None:
    challenge.answer, challenge.answered_at = answer, timezone.now()
    challenge.save(update_fields=["answer", "answered_at", "room"])


def _lay_table(challenge: Challenge) -> Room:
    """Nobody else can see this room before the commit, so its lock is never waited for."""
    pair = (challenge.sender, challenge.recipient)
    room = Room(
        code=rooms.unused_code(),
        maker=challenge.sender,
        timer_chosen=True,
        **{name: getattr(challenge, name) for name in TERMS},
    )
    require_room_for_another(room, pair)
    room.save()
    with locked_room(room.id) as locked:
        for user, other in (pair, pair[::-1]):
            name = meetings.as_known_to(other.id, user).name if user.is_guest else ""
            # As if they had been here and gone, so that no live match starts without them.
            locked.add(Player(user=user, own_name=name, away_since=locked.now, has_connected=True))
        locked.room.host = locked.players[0]
        if not room.pace.minds_absence:
            matches.deal(locked)
    return locked.room
