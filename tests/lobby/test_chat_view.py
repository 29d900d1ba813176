import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from accounts.labels import Roster
from lobby import notices
from lobby.actions import chat
from lobby.chat_view import chat_line, latest_messages, latest_notices
from lobby.locked_room import locked_room
from lobby.models import Message
from tests.support.matches import Party


@pytest.fixture
def party(db):
    return Party(3)


def fill(party, who, count):
    lines = [
        Message(room_id=party.room_id, author=party.users[who], text="x") for _ in range(count)
    ]
    return Message.objects.bulk_create(lines)


def test_a_flood_pushes_out_neither_the_talk_nor_a_notice(party):
    talk = fill(party, 0, 14) + fill(party, 1, 14)
    with locked_room(party.room_id) as locked:
        chat.post_notice(locked, "Restart at noon")
    flood = fill(party, 2, 400)
    shown = latest_messages(party.room)
    assert (shown[:28], shown[28].text, shown[29:]) == (talk, "Restart at noon", flood[-30:])
    with locked_room(party.room_id) as locked:
        for _ in range(40):
            chat.post_news(locked, "link_replaced")
    assert latest_notices(party.room)[0].text == "Restart at noon"


def test_news_is_a_code_with_english_beside_it(party):
    with locked_room(party.room_id) as locked:
        chat.post_news(locked, "removed", name="Ben", rival="Pip")
    line = chat_line(Message.objects.get(), Roster())
    assert (line.code, line.values, line.news) == ("removed", {"name": "Ben", "rival": "Pip"}, True)
    assert line.text == "Ben was removed from the room. Pip takes the seat."


def test_a_resume_withdraws_the_notice_of_the_pause(party):
    with locked_room(party.room_id) as locked:
        for code in ("paused", "resumed"):
            chat.post_news(locked, code, reason="Checking")
    assert [line.code for line in latest_notices(party.room)] == ["resumed"]


def test_the_page_has_words_for_every_code():
    script = Path(finders.find("js/room/notice_words.js")).read_text()
    assert set(re.findall(r"^  (\w+): \(", script, re.MULTILINE)) == {
        *notices.NEWS,
        *notices.RULINGS,
    }
