"""Two things done to a challenge at the same moment, each on a connection of its own."""

import pytest

from accounts import members as accounts
from accounts.guests import create_guest
from games.models import Seat
from lobby.actions.challenges import answering
from lobby.models import Challenge, Room
from tests.support.challenges import acquainted, challenge
from tests.support.racing import at_once
from tests.support.records import members, play

pytestmark = pytest.mark.django_db(transaction=True)


def test_crossed_challenges_and_then_every_answer_at_once():
    ana, ben = acquainted()
    for _ in range(4):
        rooms = Room.objects.count()
        one, other = at_once(lambda: challenge(ana, ben), lambda: challenge(ben, ana))
        assert one == other == Challenge.objects.open().get()
        answers = at_once(
            lambda sent=one: answering.accept(sent.id, sent.recipient_id),
            lambda sent=one: answering.accept(sent.id, sent.recipient_id),
            lambda sent=one: answering.withdraw(sent.id, sent.sender_id),
        )
        ((answer, _room),) = {(each.answer, each.room_id) for each in answers}
        assert Room.objects.count() - rooms == (answer == "accepted")


def test_a_challenge_accepted_as_its_sender_signs_in_seats_their_account():
    (ben,) = members("Ben")
    for member in members("Ana", "Cy", "Dee"):
        guest = create_guest("Gus")
        play([guest, ben], [1, 0])
        sent = challenge(guest, ben)
        accepted, _ = at_once(
            lambda sent=sent: answering.accept(sent.id, ben.id),
            lambda pair=(guest, member): accounts.merge(*pair),
        )
        seats = Seat.objects.filter(match=accepted.room.match)
        assert [seat.user for seat in seats] == [member, ben]
        assert [place.user for place in accepted.room.players.all()] == [member, ben]
