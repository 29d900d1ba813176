"""What is shared has no language, and what is worded agrees with its reader's."""

import json
from concurrent.futures import ThreadPoolExecutor
from datetime import date

import pytest
from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext

from accounts import members
from accounts.names import says_moderator
from accounts.wording import isolate, listed
from games.engine.refusal import Refusal, ngettext
from games.history.dates import written
from games.live.refusal_words import translated
from lobby.models import Message
from lobby.room_state import read_news
from lobby.room_view import render_room
from lobby.templatetags.club_nights import tenths_gained
from tests.support import pseudo_locale
from tests.support.limit_fixtures import fresh_limits  # noqa: F401
from tests.support.matches import Party
from tests.support.members import post_sign_up
from tests.support.pseudo_locale import LANGUAGE, pseudo

TRANSLATED = [code for code, _name in settings.LANGUAGES if code != "en"]
ALLAUTH_SAYS = (
    "You have signed out.",
    "Password successfully changed.",
    "Please type your current password.",
)


@pytest.fixture
def in_pseudo(settings, pseudo_catalogues):
    pseudo_locale.offer(settings, pseudo_catalogues)
    with translation.override(LANGUAGE):
        yield


def room_view(party):
    return json.loads(read_news(party.room_id)["view"])


@pytest.mark.slow
@pytest.mark.django_db
def test_nothing_stored_or_broadcast_is_in_the_senders_language(in_pseudo):
    party = Party(4, members=True, rivals=1)
    party.send(0, "remove", player=party.player_id(3))
    party.send(1, "say", text="Bye")
    party.start()
    party.users[2].display_name = pseudo("You")
    party.users[2].save()
    for who in (1, 3):
        members.delete(party.users[who])

    shared = json.dumps([room_view(party), party.view()], ensure_ascii=False)
    stored = str(list(Message.objects.values_list("text", "values")))
    assert "Former member" in stored
    assert [seat["name"] for seat in party.view()["seats"]].count(pseudo("You")) == 1
    assert (shared + stored).replace(pseudo("You"), "").isascii()
    assert party.match.seats.get(user=party.users[1]).name == pseudo("Former member")


@pytest.mark.slow
@pytest.mark.django_db
def test_a_line_stored_as_english_with_no_code_still_shows(in_pseudo):
    party = Party()
    old = Message.objects.create(room=party.room, text="A moderator paused the match: Lunch")
    assert [line["text"] for line in room_view(party)["notices"]] == [old.text] == [str(old)]


@pytest.mark.slow
def test_a_refusal_takes_the_form_for_its_count(in_pseudo):
    words = ngettext("It takes at least %(count)d player.", "It takes at least %(count)d players.")
    for count, english in ((1, "It takes at least 1 player."), (2, "It takes at least 2 players.")):
        refusal = Refusal("too_few", words, count=count)
        assert (refusal.reason, translated(refusal)) == (english, pseudo(english))


def test_names_are_listed_and_kept_from_reordering_their_sentence():
    assert [listed(["Ana", "Ben", "Cy"][:count]) for count in (1, 2, 3)] == [
        "Ana",
        "Ana and Ben",
        "Ana, Ben and Cy",
    ]
    assert isolate("דנה") == "\u2068דנה\u2069"
    with translation.override("he"):
        assert isolate("Ana!") == "\u2068Ana!\u2069"


@pytest.mark.parametrize(
    ("language", "day", "gained"),
    [
        ("en", "8 Mar 2027", "+1.5"),
        ("de", "8. März 2027", "+1,5"),
        ("pl", "8 marca 2027", "+1,5"),
        ("ko", "2027년 3월 8일", "+1.5"),
    ],
)
def test_dates_and_decimals_follow_the_language(language, day, gained):
    with translation.override(language):
        assert (written(date(2027, 3, 8), "date"), tenths_gained(1.5)) == (day, gained)


@pytest.mark.parametrize("language", TRANSLATED)
def test_no_languages_word_for_a_moderator_can_be_a_name(language):
    with translation.override(language):
        assert says_moderator(gettext("Moderator")), "Add it to MODERATOR_WORDS."


@pytest.mark.django_db
@pytest.mark.parametrize("language", TRANSLATED)
def test_djangos_and_allauths_own_messages_are_translated(client, language):
    def errors(spoken):
        client.defaults["HTTP_ACCEPT_LANGUAGE"] = spoken
        pages = [
            post_sign_up(client, "", "no address", "1234"),
            post_sign_up(client, "Annabelle\0", "annabelle@example.com", "annabelle"),
            client.post("/account/sign-up/", {"password1": "four green", "password2": "sevens"}),
        ]
        forms = [page.context["form"] for page in pages]
        with translation.override(spoken):
            said = {error for form in forms for field in form.errors.values() for error in field}
            return said | {gettext(message) for message in ALLAUTH_SAYS}

    assert errors("en") & errors(language) == set()


def test_rooms_rendered_at_once_leave_each_thread_its_language(monkeypatch):
    def language_after_rendering(language):
        with translation.override(language):
            with pytest.raises(InterruptedError):
                render_room(language, [], [], [])
            return translation.get_language()

    def let_another_thread_in(room):
        if room == "nl":
            with ThreadPoolExecutor(1) as other:
                assert other.submit(language_after_rendering, "he").result() == "he"
        raise InterruptedError

    monkeypatch.setattr("lobby.room_view.latest_messages", let_another_thread_in)
    assert language_after_rendering("nl") == "nl"
