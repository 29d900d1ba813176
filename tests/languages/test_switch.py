"""Whose language is spoken, where it is kept, and how it reaches scripts, sockets and mail."""

import json
import re
import shutil
import subprocess
from uuid import uuid4

import pytest
from django.db import OperationalError
from django.test import Client
from django.utils import translation

from accounts.guests import create_guest
from accounts.notifications import kinds, outbox
from accounts.notifications.message import Message
from config.guards import outages
from config.languages.room_scripts import said_in_room
from config.languages.script_words import script_for
from games.live.database_threads import in_thread
from tests.support.mail_server import mail_server, send_due, want_mail  # noqa: F401
from tests.support.matches import Party
from tests.support.members import PASSWORD, create_member, post_sign_in
from tests.support.sockets import Socket, signed_in

HEADER = r"""
msgid ""
msgstr "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=(n != 1);\n"
"""
WORDS = """
msgid "Copied"
msgstr "הועתק"

msgid "Play now"
msgstr "לשחק"

msgid "That was for another match."
msgstr "משחק אחר"

msgctxt "felt"
msgid "Red ’n’ 🂡"
msgstr "אדום"

msgid "tile"
msgid_plural "tiles"
msgstr[0] "אבן"
msgstr[1] "אבנים"
"""


@pytest.fixture
def catalogues(settings, tmp_path):
    """A little Hebrew, whose plural rule is not Django's, a broken French, and no German."""
    for locale, text in [("he", HEADER + WORDS), ("fr", "msgid broken\n!")]:
        folder = tmp_path / locale / "LC_MESSAGES"
        folder.mkdir(parents=True)
        for domain in ("django", "djangojs"):
            (folder / f"{domain}.po").write_text(text)
    settings.LOCALE_PATHS = [tmp_path]
    script_for.cache_clear()
    yield
    script_for.cache_clear()


def spoken(client, browser="en", path="/"):
    page = client.get(path, headers={"Accept-Language": browser}).text
    return re.search(r'<html lang="([\w-]+)"', page)[1]


def switch(client, language, **fields):
    return client.post("/language/", {"language": language, **fields})


def words_address(client, path="/"):
    found = re.search(r'/static/\w+/words/[^"]+', client.get(path).text)
    return found and found[0]


def test_the_browsers_first_language_that_we_speak_is_used(client, db):
    expected = {
        "pt": "pt-br",
        "pt-PT": "pt-br",
        "iw-IL": "he",
        "de-CH": "de",
        "es-419": "es",
        "ja, en;q=0.2, ko;q=0.5": "ko",
        "ja, *": "en",
        "../..": "en",
    }
    assert {asked: spoken(client, asked) for asked in expected} == expected


def test_a_visitors_choice_lasts_until_they_follow_the_browser_again(client, db):
    assert switch(client, "pl", next="/history/?a=1")["Location"] == "/history/?a=1"
    assert spoken(client, "de") == spoken(client, "de", "/nowhere/") == "pl"
    assert switch(client, "xx").status_code == 400
    assert switch(client, "browser", next="//example.com/")["Location"] == "/"
    assert spoken(client, "de") == "de"


def test_a_choice_goes_from_visitor_to_guest_to_member_and_to_their_other_devices(client, db):
    member = create_member("Joy", password=PASSWORD)
    laptop = signed_in(member)
    switch(client, "ko")
    client.post("/rooms/", {"game": "tile-rummy"})
    del client.cookies["meldhall_language"]
    post_sign_in(client, "Joy")
    assert spoken(laptop) == spoken(laptop, path="/offline/") == "ko"
    switch(laptop, "browser")
    assert spoken(client, "fr") == spoken(client, "fr", "/offline/") == "fr"


def test_a_members_choice_beats_the_cookie_and_leaves_with_them(client, db):
    switch(signed_in(create_member("Joy", password=PASSWORD)), "nl")
    switch(client, "es")
    post_sign_in(client, "Joy")
    assert spoken(client) == "nl"
    client.post("/account/sign-out/")
    assert spoken(client) == "en"


def test_a_page_is_served_though_its_language_cannot_be_noted(db, monkeypatch):
    def refuse(*_, **__):
        raise OperationalError("database is locked")

    client = signed_in(ana := create_guest("Ana"))
    with monkeypatch.context() as patch:
        patch.setattr("accounts.preferences.choose", refuse)
        assert client.get("/", headers={"Accept-Language": "de"}).status_code == 200
    spoken(client, "de")
    ana.refresh_from_db()
    assert ana.preferences["browser_language"] == "de"


def test_refusals_and_the_installed_app_follow_the_choice(db, django_assert_num_queries):
    client = signed_in(create_guest("Ana"))
    switch(client, "he")
    with django_assert_num_queries(0):
        for path in ("/manifest.webmanifest", "/translations.js", "/service-worker.js"):
            reply = client.get(path)
            assert reply["Content-Language"] == "he"
            assert {"Accept-Language", "Cookie"} <= set(reply["Vary"].split(", "))
    assert re.search(r'const CACHE = ".* he";', reply.text)
    assert 'lang="he"' in outages.unavailable("GET", "de", "meldhall_language=he").text
    strict = Client(enforce_csrf_checks=True)
    strict.cookies["meldhall_session"] = client.session.session_key
    assert 'lang="he"' in strict.post("/rooms/").text


def test_our_plural_rule_is_used_and_a_missing_or_broken_file_leaves_english(catalogues):
    with translation.override("he"):
        said = [translation.ngettext("tile", "tiles", n) for n in (1, 2, 20)]
    assert said == ["אבן", "אבנים", "אבנים"]
    for language in ("de", "fr"):
        with translation.override(language):
            assert translation.gettext("Play now") == "Play now"


@pytest.mark.skipif(not shutil.which("node"), reason="Install Node.")
def test_scripts_get_their_pages_language_for_good(catalogues, client, db):
    assert words_address(client) is None
    switch(client, "he")
    address = words_address(client)
    reply = Client().get(address)
    assert "immutable" in reply["Cache-Control"]
    assert not reply.cookies
    assert Client().get(address.replace(".js", "0.js")).status_code == 404
    asked = """console.log(JSON.stringify([
        django.gettext("Copied"), django.gettext("New"),
        django.pgettext("felt", "Red ’n’ 🂡"),
        ...[1, 2, 20].map((n) => django.ngettext("tile", "tiles", n)),
    ]))"""
    for script in (reply.text, client.get("/translations.js").text):
        program = f"(0, eval)({json.dumps(script)});" + asked
        done = subprocess.run(["node"], input=program, capture_output=True, text=True, check=True)
        assert json.loads(done.stdout) == ["הועתק", "New", "אדום", "אבן", "אבנים", "אבנים"]


def test_a_room_gets_only_the_words_of_its_own_scripts():
    everywhere, rumbaroo_only, unknown = "Copied", "Snap back", "In no script"
    keys = [everywhere, rumbaroo_only, unknown]
    assert said_in_room(keys, "rumbaroo") == keys
    assert said_in_room(keys, "tile-rummy") == [everywhere, unknown]


async def test_each_socket_is_refused_in_its_users_language(catalogues, transactional_db):
    party = await in_thread(lambda: Party(connected=False).start())
    code, reasons = await in_thread(lambda: party.room.code), []
    await in_thread(lambda: switch(signed_in(party.users[0]), "he"))
    for user in party.users:
        socket = await Socket.dial(code, user)
        await socket.view()
        socket.latest["match"]["id"] = str(uuid4())
        reasons.append((await socket.move({"do": "draw"}))["reason"])
        await socket.communicator.disconnect(timeout=10)
    assert reasons == ["משחק אחר", "That was for another match."]


def test_mail_is_in_its_readers_language_whoever_causes_it(db, mail_server, monkeypatch):  # noqa: F811
    def compose(_user, _values):
        return Message(translation.get_language(), "News.", "/", "tag")

    def told(key):
        with translation.override("fr"):
            outbox.notify(ana.pk, "news", key, {})
            send_due()
        return mail_server.subjects()[-1]

    monkeypatch.setitem(kinds.COMPOSERS, "news", compose)
    want_mail(ana := create_member("Ana", password=PASSWORD))
    client = signed_in(ana)
    spoken(client, "pt-PT")
    assert told("seen") == "pt-br"
    switch(client, "ko")
    spoken(client, "de")
    assert told("chosen") == "ko"
    Client().post("/account/reset/", {"email": ana.email}, headers={"Accept-Language": "de"})
    assert re.search("[가-힣]", mail_server.inbox[-1].get_content())
