"""Sending, answering and refusing challenges, their notices, and changes of account."""

from dataclasses import replace
from uuid import uuid4

import pytest

from accounts import members as accounts
from accounts.guests import create_guest
from accounts.notifications.kinds import COMPOSERS
from accounts.notifications.outbox_models import Notice
from accounts.personal_data import personal_data
from games.engine.refusal import Refusal
from games.models import Match, Seat, pace
from lobby.actions import matches, presence, rooms
from lobby.actions.challenges import answering, blocking, sending
from lobby.commands import Configure, Start
from lobby.locked_room import locked_room
from lobby.models import Challenge, ChallengeBlock, Room, Sanction
from lobby.upkeep.cleanup import clean_up
from tests.support.challenges import DAY, acquainted, challenge
from tests.support.records import members, play

pytestmark = pytest.mark.django_db

LIVE = 60


@pytest.fixture
def pair(clock):
    return acquainted()


def refusal(act, *args):
    with pytest.raises(Refusal) as raised:
        act(*args)
    return raised.value.code


def state(sent):
    return Challenge.objects.get(pk=sent.pk).read_state()


def told(user, kind):
    notices = Notice.objects.filter(user=user, kind=kind)
    return list(filter(None, (COMPOSERS[kind](user, notice.values) for notice in notices)))


def sanction(user, kind):
    return Sanction.objects.create(user=user, kind=kind, reason="Rude")


def test_only_someone_met_can_be_challenged(pair):
    ana, ben = pair
    (stranger,) = members("Cy")
    assert refusal(challenge, ana, stranger) == "not_met"
    challenge(ana, ben)
    assert refusal(challenge, ana, ana) == "not_met"
    accounts.delete(ben)
    assert refusal(challenge, ana, ben) == "not_met"
    assert refusal(challenge, ben, ana) == "signed_out"


def test_a_match_is_no_meeting_for_someone_removed_from_it(pair):
    ana, ben = pair
    Seat.objects.filter(user=ben).update(rival="easy")
    assert refusal(challenge, ben, ana) == refusal(challenge, ana, ben) == "not_met"


@pytest.mark.parametrize(("kind", "code"), [("mute", "muted"), ("ban", "banned")])
def test_a_sanction_holds_back_challenges_sent_before_and_after_it(pair, kind, code):
    ana, ben = pair
    sent = challenge(ana, ben)
    sanction(ana, kind)
    assert told(ben, "challenge") == []
    assert answering.accept(sent.id, ben.id).room is None
    assert refusal(challenge, ana, ben) == code


def test_a_banned_player_is_neither_challenged_nor_dealt_in(pair):
    ana, ben = pair
    sent = challenge(ana, ben)
    sanction(ben, "ban")
    assert refusal(answering.accept, sent.id, ben.id) == "banned"
    answering.withdraw(sent.id, ana.id)
    assert refusal(challenge, ana, ben) == "not_taking"


def test_guests_play_under_the_names_they_met_by_unless_the_site_is_for_members(settings):
    (ana,), guest = members("Ana"), create_guest("Elsewhere")
    play([ana, guest], [1, 0])
    Seat.objects.filter(user=guest).update(own_name="Gus")
    sent = challenge(guest, ana)
    assert told(ana, "challenge")[0].title == "Gus challenges you"
    settings.GUEST_PLAY = False
    assert refusal(answering.accept, sent.id, ana.id) == "members_only"
    settings.GUEST_PLAY = True
    match = answering.accept(sent.id, ana.id).room.match
    assert [seat.name for seat in match.seats.all()] == ["Gus", "Ana"]
    assert state(challenge(ana, guest)) == "open"


@pytest.mark.parametrize("game", ["tile-rummy", "joey"])
def test_accepting_by_the_day_deals_once_in_a_private_room(pair, game):
    ana, ben = pair
    sent = challenge(ana, ben, 3 * DAY, game)
    room = answering.accept(sent.id, ben.id).room
    assert answering.accept(sent.id, ben.id).room == room == Room.objects.get()
    match = Match.objects.get(status="playing")
    assert (room.match, room.private, room.host.user) == (match, True, ana)
    assert (match.game, match.turn_seconds, match.private) == (game, 3 * DAY, True)
    assert match.deadline is not None
    assert told(ana, "challenge_accepted") == []


@pytest.mark.parametrize("busy", [0, 1])
def test_both_need_room_for_another_match(clock, monkeypatch, busy):
    *pair, cy = acquainted("Ana", "Ben", "Cy")
    monkeypatch.setattr(pace, "BY_THE_DAY", replace(pace.BY_THE_DAY, most_going=1))
    sent = challenge(*pair)
    answering.accept(challenge(pair[busy], cy).id, cy.id)
    assert refusal(answering.accept, sent.id, pair[1].id) == "too_many_matches"
    assert (state(sent), Room.objects.count()) == ("open", 1)
    assert refusal(challenge, pair[busy], cy) == "too_many_matches"


def test_a_live_match_is_dealt_when_both_are_at_the_table(pair):
    ana, ben = pair
    room = answering.accept(challenge(ana, ben, LIVE).id, ben.id).room
    presence.arrive(room.id, ana.id, socket := uuid4())
    with pytest.raises(Refusal, match="players_away"), locked_room(room.id) as locked:
        matches.start(locked, ana.id, Start(id="start"))
    presence.depart(socket)
    presence.arrive(room.id, ben.id, uuid4())
    assert Room.objects.get().match is None
    presence.arrive(room.id, ana.id, uuid4())
    match = Room.objects.get().match
    assert match.turn_seconds == LIVE
    assert [seat.connected for seat in match.seats.all()] == [True, True]


def test_nobody_is_dealt_in_on_other_terms_than_they_accepted(pair):
    ana, ben = pair
    room = answering.accept(challenge(ana, ben, LIVE).id, ben.id).room
    presence.arrive(room.id, ana.id, uuid4())
    with locked_room(room.id) as locked:
        matches.configure(locked, ana.id, Configure(id="set", turn_seconds=120))
    presence.arrive(room.id, ben.id, uuid4())
    assert Room.objects.get().match is None


def test_each_answer_is_one_persons_and_the_first_stands(pair):
    ana, ben = pair
    (cy,), sent = members("Cy"), challenge(ana, ben)
    assert refusal(answering.accept, sent.id, ana.id) == "not_yours"
    assert refusal(answering.withdraw, sent.id, ben.id) == "not_yours"
    assert refusal(answering.decline, sent.id, cy.id) == "no_challenge"
    answering.withdraw(sent.id, ana.id)
    assert answering.accept(sent.id, ben.id).answer == "withdrawn"
    assert not Room.objects.exists()
    sent = challenge(ana, ben)
    answering.accept(sent.id, ben.id)
    answering.withdraw(sent.id, ana.id)
    answering.decline(sent.id, ben.id)
    assert state(sent) == "accepted"


@pytest.mark.parametrize(("turn", "life"), [(LIVE, 600), (None, 600), (DAY, 7 * DAY)])
def test_it_lapses(pair, clock, turn, life):
    ana, ben = pair
    sent = challenge(ana, ben, turn)
    clock.jump(life - 1)
    assert state(sent) == "open"
    clock.jump(1)
    assert answering.accept(sent.id, ben.id).room is None
    assert (state(sent), told(ben, "challenge")) == ("lapsed", [])
    assert challenge(ana, ben) != sent


def test_a_pair_has_one_open_challenge(pair):
    ana, ben = pair
    assert challenge(ana, ben) == challenge(ana, ben, LIVE) == challenge(ben, ana)
    assert Notice.objects.filter(kind="challenge").count() == 1


def test_a_decline_is_followed_by_a_wait_unless_they_challenge_back(pair, clock):
    ana, ben = pair
    answering.decline(challenge(ana, ben).id, ben.id)
    clock.jump(DAY - 1)
    assert refusal(challenge, ana, ben) == "declined_lately"
    clock.jump(1)
    answering.decline(challenge(ana, ben).id, ben.id)
    clock.jump(1)
    answering.withdraw(challenge(ben, ana).id, ben.id)
    assert state(challenge(ana, ben)) == "open"


def test_sending_and_withdrawing_is_capped(clock, monkeypatch):
    ana, ben, cy, dee = acquainted("Ana", "Ben", "Cy", "Dee")
    monkeypatch.setattr(sending, "MOST_AN_HOUR", 6)
    for _ in range(5):
        answering.withdraw(challenge(ana, ben).id, ana.id)
    assert refusal(challenge, ana, ben) == "too_many_challenges"
    challenge(ana, cy)
    assert refusal(challenge, ana, dee) == "too_many_challenges"
    clock.jump(3600)
    challenge(ana, dee)
    assert refusal(challenge, ana, ben) == "too_many_challenges"
    clock.jump(DAY)
    assert state(challenge(ana, ben)) == "open"


@pytest.mark.parametrize("everyone", [False, True])
def test_refusing_declines_what_is_open_and_can_be_undone(clock, everyone):
    ana, ben, cy = acquainted("Ana", "Ben", "Cy")
    from_ana, from_cy = challenge(ana, ben), challenge(cy, ben)
    for _ in range(2):
        blocking.block(ben.id, None if everyone else ana.id)
    assert (state(from_ana), state(from_cy)) == ("declined", "declined" if everyone else "open")
    clock.jump(DAY)
    block = ChallengeBlock.objects.get()
    blocking.unblock(ana.id, block.id)
    assert refusal(challenge, ana, ben) == "not_taking"
    blocking.unblock(ben.id, block.id)
    assert state(challenge(ana, ben)) == "open"


@pytest.mark.parametrize("what", ["accept", "decline", "withdraw", "see"])
def test_the_notice_of_a_challenge_is_dropped_once_it_is_no_news(pair, what):
    ana, ben = pair
    sent = challenge(ana, ben)
    answering.note_seen(sent, ana.id)
    (message,) = told(ben, "challenge")
    assert message.body == "Tile Rummy, with 1 day for each turn."
    assert (message.path, message.expires_at) == (f"/challenges/{sent.id}/", sent.expires_at)
    if what == "see":
        answering.note_seen(sent, ben.id)
    else:
        getattr(answering, what)(sent.id, (ana if what == "withdraw" else ben).id)
    assert told(ben, "challenge") == []


@pytest.mark.parametrize("what", ["sees", "comes", "is_late", "is_left"])
def test_a_sender_who_is_not_looking_is_told_that_a_live_one_was_accepted(pair, clock, what):
    ana, ben = pair
    accepted = answering.accept(challenge(ana, ben, LIVE).id, ben.id)
    (message,) = told(ana, "challenge_accepted")
    assert message.title == "Ben accepted your challenge"
    assert message.path == accepted.room.get_absolute_url()
    {
        "sees": lambda: answering.note_seen(accepted, ana.id),
        "comes": lambda: presence.arrive(accepted.room_id, ana.id, uuid4()),
        "is_late": lambda: clock.jump(600),
        "is_left": lambda: rooms.dismiss(accepted.room_id, ben.id, ""),
    }[what]()
    assert told(ana, "challenge_accepted") == []


def test_a_guests_challenges_and_blocks_pass_to_their_account(clock):
    ana, ben, cy, dee, eli = members("Ana", "Ben", "Cy", "Dee", "Eli")
    guest = create_guest("Gus")
    play([guest, ana, ben, cy], [1, 0, 0, 0])
    play([guest, dee, eli], [1, 0, 0])
    challenge(guest, ana)
    older, refused = challenge(ana, ben), challenge(cy, ana)
    clock.jump(1)
    newer, received = challenge(guest, ben), challenge(dee, guest)
    for user, sender in [(guest, cy), (guest, ana), (eli, guest), (eli, ana)]:
        ChallengeBlock.objects.create(user=user, sender=sender)
    accounts.merge(guest, ana)
    assert Challenge.objects.involving(ana.id).count() == Challenge.objects.count() == 4
    assert [*map(state, (older, newer, refused))] == ["withdrawn", "open", "declined"]
    blocks = ChallengeBlock.objects.values_list("user", "sender")
    assert set(blocks) == {(ana.id, cy.id), (eli.id, ana.id)}
    match = answering.accept(received.id, ana.id).room.match
    assert [seat.user for seat in match.seats.all()] == [dee, ana]


def test_the_download_has_ones_own_and_deleting_leaves_nothing(clock):
    ana, ben, cy = acquainted("Ana", "Ben", "Cy")
    challenge(ana, ben)
    blocking.block(ana.id, None)
    blocking.block(cy.id, ana.id)
    data = personal_data(ana)
    assert [(one["opponent"], one["state"]) for one in data["challenges"]] == [("Ben", "open")]
    assert [one["everyone"] for one in data["challenges_refused"]] == [True]
    assert personal_data(cy)["challenges_refused"][0]["name"] == "Ana"
    accounts.delete(ana)
    assert Challenge.objects.count() == ChallengeBlock.objects.count() == 0
    assert told(ben, "challenge") == []


def test_the_clean_up_takes_an_unused_room_and_then_its_challenge(pair, clock):
    ana, ben = pair
    sent = answering.accept(challenge(ana, ben, LIVE).id, ben.id)
    blocking.block(ben.id, ana.id)
    clock.jump(8 * DAY)
    clean_up()
    assert (Room.objects.count(), state(sent)) == (0, "accepted")
    clock.jump(23 * DAY)
    clean_up()
    assert (Challenge.objects.count(), ChallengeBlock.objects.count()) == (0, 1)
