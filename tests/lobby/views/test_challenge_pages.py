"""The ways to a challenge, its form, its page and the home page's card."""

from uuid import uuid4

import pytest

from accounts.guests import create_guest
from accounts.models import User
from lobby.actions.challenges import answering
from lobby.models import Challenge, ChallengeBlock, Room
from tests.support.challenges import DAY, acquainted, challenge
from tests.support.records import members, play
from tests.support.sockets import signed_in

pytestmark = pytest.mark.django_db


def form_path(match, seat=1):
    return f"/matches/{match.pk}/challenge/{seat}/"


def terms(sent):
    return sent.game, sent.turn_seconds, sent.target, sent.round_limit, sent.house_rules


def test_each_page_of_records_leads_to_a_challenge_for_those_who_have_met():
    ana, ben, stranger = members("Ana", "Ben", "Cy")
    match = play([ana, ben, None], [5, 0, 0], private=False)
    pages = [f"/matches/{match.pk}/", "/players/ben/", "/players/ana/", "/history/"]
    for path in [*pages, f"/history/?opponent={ben.id}"]:
        text = signed_in(ana).get(path).text
        assert (text.count("/challenge/"), text.count(form_path(match))) == (1, 1), path
        assert "/challenge/" not in signed_in(stranger).get(path).text, path
    assert signed_in(ana).get(f"/matches/{match.pk}/challenge/").url == form_path(match)


def test_a_fuller_table_asks_whom():
    (ana,) = members("Ana")
    match = play([ana, create_guest("<b>Gus"), create_guest("Hal")], [5, 0, 0])
    text = signed_in(ana).get(f"/matches/{match.pk}/challenge/").text
    assert form_path(match, 1) in text
    assert form_path(match, 2) in text
    assert "<b>Gus" not in text + signed_in(ana).get(form_path(match)).text


def test_no_address_reaches_a_stranger_a_rival_or_oneself(client):
    ana, ben, stranger = members("Ana", "Ben", "Cy")
    match = play([ana, ben, None], [5, 0, 0], private=False)
    sent = challenge(ana, ben)
    tries = [(signed_in(ana), form_path(match, seat)) for seat in (0, 2, 10**30)]
    for outsider in (client, signed_in(stranger)):
        paths = [form_path(match), sent.get_absolute_url(), f"/challenges/{uuid4()}/"]
        tries += [(outsider, path) for path in paths]
        assert outsider.get(f"/challenges/{sent.pk}/status/").json() == {"state": "gone"}
    for visitor, path in tries:
        for response in (visitor.get(path), visitor.post(path, {"act": "accept"})):
            assert (response.status_code, "Ben" in response.text) == (404, False)
    assert client.post("/challenges/refusals/", {"everyone": ""}).status_code == 200
    assert User.objects.count() == 3


def test_the_form_starts_from_the_last_match_together_at_each_game():
    ana, ben = members("Ana", "Ben")
    rules = {"high_one": True}
    first = play([ana, ben], [5, 0], round_limit=3, turn_seconds=60, house_rules=rules)
    play([ana, ben], [5, 0], "joey", target=None, turn_seconds=DAY)
    client, path = signed_in(ana), form_path(first)

    def send(query="", **fields):
        assert client.get(path + query).status_code == 200
        client.post(path + query, fields)
        return terms(answering.withdraw(Challenge.objects.open().get().id, ana.id))

    assert send() == ("joey", DAY, None, None, {})
    assert send("?game=tile-rummy") == ("tile-rummy", DAY, None, 3, rules)
    changed = send("?game=tile-rummy", turn_seconds="none", length="none", rules="standard")
    assert changed == ("tile-rummy", None, None, None, {})
    for field in ("game", "turn_seconds", "length", "rules", "form_key"):
        assert client.post(path, {field: "7"}).status_code == 400


def test_a_form_sent_again_makes_no_second_challenge_even_after_the_answer():
    ana, ben = members("Ana", "Ben")
    path, fields = form_path(play([ana, ben], [5, 0])), {"form_key": uuid4(), "turn_seconds": DAY}
    page = signed_in(ana).post(path, fields).url
    assert signed_in(ana).get(path).url == page
    table = signed_in(ben).post(page, {"act": "accept"}).url
    assert signed_in(ana).post(path, fields).url == page
    assert signed_in(ana).get(page).url == table == Room.objects.get().get_absolute_url()
    late = signed_in(ana).post(page, {"act": "withdraw"}, follow=True)
    assert "had just been accepted" in late.text


def test_the_card_shows_each_side_its_part_and_counts_as_seen():
    ana, ben = acquainted()
    sent, sender, recipient = challenge(ana, ben, 60), signed_in(ana), signed_in(ben)
    page = sent.get_absolute_url()
    assert "Waiting for <bdi>Ben" in sender.get("/").text
    assert not Challenge.objects.get().seen
    assert "Ana</bdi> challenges you" in recipient.get("/challenges/").text
    assert Challenge.objects.get().seen
    assert recipient.post(page, {"act": "dance"}).status_code == 400
    assert sender.post(page, {"act": "accept"}).status_code == 409
    recipient.post(page, {"act": "decline"})
    assert sender.get(f"{page}status/").json() == {"state": "declined"}
    assert page not in recipient.get("/").text
    for _ in range(2):
        assert "Ben</bdi> declined" in sender.get("/").text
    sender.post(page, {"act": "dismiss"})
    assert page not in sender.get("/").text
    answering.accept(challenge(ben, ana, 60).id, ana.id)
    assert "Ana</bdi> accepted" in recipient.get("/").text


def test_the_sender_cannot_tell_whom_else_they_refuse():
    ana, ben = members("Ana", "Ben")
    match, answers = play([ana, ben], [5, 0]), []
    sender, refuser = signed_in(ana), signed_in(ben)
    ways = [(form_path(match, 0), {"act": "refuse"}), ("/challenges/refusals/", {"everyone": ""})]
    for path, fields in ways:
        assert refuser.post(path, fields, follow=True).status_code == 200
        response = sender.post(form_path(match))
        answers.append((response.status_code, response.context["error"]))
        refuser.post("/challenges/refusals/", {"allow": ChallengeBlock.objects.get().id})
    assert answers == [(409, "This player is not taking challenges.")] * 2
    page = sender.post(form_path(match)).url
    assert "Ana" in refuser.post(page, {"act": "refuse"}, follow=True).text
    assert Challenge.objects.get().answer == "declined"
