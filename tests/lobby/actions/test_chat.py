from datetime import timedelta

import pytest

from games.engine.refusal import Refusal
from lobby.models import Message, Report, Sanction, SiteRules
from tests.support.matches import Party

pytestmark = pytest.mark.django_db


@pytest.fixture
def party(clock):
    return Party()


def test_a_message_is_stored_without_what_could_disturb_a_page(party):
    party.send(1, "say", text=" <b>hi</b>\u202e\0\n" + "x" + "\u0316" * 500)
    assert Message.objects.get().text == "<b>hi</b> x" + "\u0316" * 4


@pytest.mark.parametrize(("text", "code"), [("\u200b ", "empty"), ("x" * 301, "too_long")])
def test_an_empty_or_long_message_is_refused(party, text, code):
    with pytest.raises(Refusal, match=code):
        party.send(0, "say", text=text)


def test_five_messages_in_ten_seconds_are_the_most(clock, party):
    for _ in range(5):
        party.send(0, "say", text="hi")
    with pytest.raises(Refusal, match="too_fast"):
        party.send(0, "say", text="hi")
    party.send(1, "say", text="hi")
    clock.jump(10)
    party.send(0, "say", text="hi")


def test_a_mute_says_why_and_ends_on_time(clock, party):
    until = clock() + timedelta(hours=1)
    Sanction.objects.create(user=party.users[0], kind="mute", reason="Shouting", until=until)
    with pytest.raises(Refusal, match=r"muted you until .*Shouting"):
        party.send(0, "say", text="hi")
    clock.jump(3600)
    party.send(0, "say", text="hi")


def test_chat_can_be_made_members_only(party):
    SiteRules.objects.create(pk=1, chat_needs_members=True)
    with pytest.raises(Refusal, match="members_only"):
        party.send(0, "say", text="hi")
    Party(members=True).send(0, "say", text="hi")


def test_a_report_copies_the_name_and_the_chat_around_it_once(party):
    for who, text in [(0, "hello"), (1, "rude"), (0, "oh")]:
        party.send(who, "say", text=text)
    for _ in range(2):
        party.send(0, "report", message=Message.objects.get(text="rude").id, reason="Unkind")
    party.send(1, "rename", name="Angel")
    report = Report.objects.get()
    assert (report.accused, report.accused_name, report.reason) == (party.users[1], "Ben", "Unkind")
    assert [(line["text"], line["reported"]) for line in report.context] == [
        ("hello", False),
        ("rude", True),
        ("oh", False),
    ]


def test_only_someone_else_in_this_room_can_be_reported(party):
    other = Party()
    other.send(1, "say", text="private")
    for what in ({"message": Message.objects.get().id}, {"player": party.player_id(0)}, {}):
        with pytest.raises(Refusal, match="no_such_player"):
            party.send(0, "report", **what)
