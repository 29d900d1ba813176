"""Pages, mail and notifications under the pseudo-locale, where any Latin word was never marked."""

import re
from datetime import timedelta

import pytest
from django.template import engines
from django.template.loader import render_to_string
from django.test import Client
from django.urls import URLResolver, get_resolver, is_valid_path, resolve, reverse
from django.utils import timezone, translation

from accounts import members
from accounts.guests import create_guest
from accounts.notifications import mail
from accounts.notifications.kinds import COMPOSERS
from accounts.notifications.message import Message
from accounts.notifications.outbox_models import Notice
from games.engine.catalogue import GAMES
from games.learning.puzzles import supply
from games.models import DailyPuzzle
from games.models.matches import RIVAL_NAMES
from lobby.actions.challenges import answering
from lobby.models import Sanction
from tests.support import pseudo_locale, puzzles, records
from tests.support.challenges import DAY, challenge
from tests.support.limit_fixtures import fresh_limits  # noqa: F401
from tests.support.mail_server import want_mail
from tests.support.matches import Party
from tests.support.members import PASSWORD, create_member, post_sign_in, post_sign_up
from tests.support.missed_turns import missed_going_out
from tests.support.page_text import Page
from tests.support.pseudo_locale import LANGUAGE, english_in
from tests.support.running_night import RunningNight
from tests.support.time_fixtures import clock  # noqa: F401

pytestmark = [pytest.mark.django_db, pytest.mark.slow]

TYPED = (
    *("Ana", "ana", "Ben", "Cy", "Dee", "dee", "Gus", "Olive", "olive", *RIVAL_NAMES),
    *("Thursday", "Played with real tiles", "Rude", "Player 0", "Player 1", "Player 2", "Player 3"),
)
ADDRESSES_AND_CODES = re.compile(r"https?://\S+|\S+@example\.com|\b[A-Z\d]{4}-?[A-Z\d]{4}\b")

NOT_PAGES = {
    *("healthz", "service_worker", "translations", "account_download"),
    # These only redirect.
    *("create_room", "play_now", "next_match", "resume_match", "share_match", "another_puzzle"),
    *("daily_puzzle", "choose_mail", "event_command"),
    # These answer scripts, with codes.
    *("your_turn_count", "recap", "seen", "claim_status", "room_status", "challenge_status"),
    *("event_seat", "lesson_hint", "retry_hint", "dated_puzzle_hint", "numbered_puzzle_hint"),
    *("preferences", "push_subscription", "push_unsubscribe"),
}


@pytest.fixture(autouse=True)
def pseudo(settings, pseudo_catalogues, monkeypatch):
    pseudo_locale.offer(settings, pseudo_catalogues)
    settings.SENDS_MAIL = True
    monkeypatch.setattr(supply, "_remembered", {})
    with translation.override("en"):  # Whatever is stored is stored by an English speaker.
        yield


def english_among(phrases):
    plain = (ADDRESSES_AND_CODES.sub("", phrase) for phrase in phrases)
    return [phrase for phrase in plain if english_in(phrase, TYPED)]


def faults_of(html):
    page = Page(html)
    return english_among(page.phrases) + page.localised_numbers


def route_names(patterns):
    """The admin is for staff, and has Django's own pages."""
    for pattern in patterns:
        if not isinstance(pattern, URLResolver):
            yield pattern.name
        elif pattern.namespace != "admin":
            yield from route_names(pattern.url_patterns)


class Tour:
    """Notes each route that has shown a page, and what was wrong with it."""

    def __init__(self):
        self.shown, self.faults = set(), {}

    def browser(self, user=None):
        client = Client(headers={"Accept-Language": LANGUAGE})
        if user:
            client.force_login(user)
        return client

    def read(self, response, status=200):
        path = response.request["PATH_INFO"]
        assert response.status_code == status, path
        self.note(resolve(path).url_name if is_valid_path(path) else path, faults_of(response.text))
        return response

    def note(self, where, faults):
        self.shown.add(where)
        for fault in faults:
            self.faults.setdefault(fault, where)

    def visit(self, client, name, *args, query="", status=200):
        return self.read(client.get(reverse(name, args=args) + query, follow=True), status)


def tour_rooms(tour):
    stranger = tour.browser()
    for game in GAMES:
        party = Party(2, game, rivals=1, members=True)
        party.send(0, "configure", listed=True)
        host, code = tour.browser(party.users[0]), party.room.code
        for client in (host, stranger):
            tour.visit(client, "room", code)
        party.send(0, "start")
        tour.visit(stranger, "room", code)
        for name in ("home", "open_rooms", "history"):
            tour.visit(host, name)
        tour.visit(host, "dismiss_room", code)
        tour.visit(host, "match", party.match.id)
        tour.visit(stranger, "how_to_play", GAMES[game].family)
    party = Party(2, members=True).start(turn_seconds=DAY, preset="family")
    tour.read(stranger.get(party.room.get_absolute_url()))
    by_the_day = Party(2, members=True).start(turn_seconds=DAY)
    card = tour.browser(by_the_day.users[0]).get(reverse("your_turn")).json()["html"]
    tour.note("your_turn", faults_of(card))
    tour.visit(stranger, "home")
    tour.visit(stranger, "join_by_code", query="?code=1", status=404)
    Sanction.objects.create(
        user=party.users[1], kind="ban", reason="Rude", until=timezone.now() + timedelta(days=1)
    )
    tour.visit(tour.browser(party.users[1]), "room", party.room.code)


def tour_a_finished_match(tour):
    party = Party(members=True)
    party.send(0, "keep_table", name="Thursday")
    missed_going_out(party.start(target=None))
    ana, match = tour.browser(party.users[0]), party.match.id
    for name in ("match", "own_review"):
        tour.visit(ana, name, match)
    for name in ("replay", "check_deal"):
        tour.visit(ana, name, match, 1)
    tour.visit(ana, "retry", match, 1, 1)
    tour.visit(ana, "standings", party.room.code)
    tour.visit(ana, "history")
    tour.visit(tour.browser(), "match", match, status=404)


def tour_records_and_challenges(tour):
    ana, ben, cy = records.members("Ana", "Ben", "Cy")
    match = records.start([ana, ben, cy], target=200)
    records.score_round(match, [9, 0, 0])
    records.score_round(match, [0, 30, 0], deal_next=False)
    records.end(match)
    records.play([ana, ben], [9, 0], rated=True)
    records.play([ana, create_guest("Gus"), None], [0, 9, 0])
    sender, recipient = tour.browser(ana), tour.browser(ben)
    tour.visit(sender, "choose_opponent", match.id)
    tour.visit(sender, "new_challenge", match.id, 1)
    sent = challenge(ana, ben)
    for client in (sender, recipient):
        tour.visit(client, "challenge", sent.id)
        for name in ("challenges", "challenge_refusals"):
            tour.visit(client, name)
    answering.decline(sent.id, ben.id)
    tour.visit(sender, "challenge", sent.id)
    members.delete(cy)
    tour.visit(sender, "match", match.id)
    tour.visit(sender, "profile", "ana")
    tour.visit(recipient, "profile", "ana")
    for name in ("history", "leaderboard"):
        tour.visit(sender, name)


def tour_a_club_night(tour):
    night = RunningNight(4, table_size=2, stage_count=1, has_final=True, same_deals=True)
    organiser, code = tour.browser(night.organiser), night.event.code

    def look():
        for client in (organiser, tour.browser(night.users[0]), tour.browser()):
            tour.visit(client, "event", code)
        for name in ("event_live", "event_screen", "event_screen_live"):
            tour.visit(organiser, name, code)

    tour.visit(organiser, "new_event")
    look()
    tables = night.start(1)
    night.do("announce", "Thursday")
    look()
    tour.visit(organiser, "event_result", code, tables[0].id)
    for table in tables:
        night.score(table, 25, 0)
    look()
    night.score(night.start(2)[0], 25, 0)
    look()
    tour.visit(organiser, "event_csv", code)
    tour.visit(organiser, "home")


def tour_learning(tour):
    client, today = tour.browser(create_guest("Gus")), timezone.now().date()
    fields = {"table": puzzles.TABLE, "rack": puzzles.RACK, "solution": puzzles.TIDIEST}
    DailyPuzzle.objects.create(day=today, **fields)
    lessons = tour.visit(client, "lessons").text
    for family in {game.family for game in GAMES.values()}:
        tour.read(client.get(re.search(f'/learn/{family}/[^"]+', lessons)[0]))
    page = tour.visit(client, "dated_puzzle", today)
    moves = {"moves": [{"do": "lay", "table": puzzles.TIDIEST}]}
    verdict = client.post(page.request["PATH_INFO"], moves, "application/json").json()["verdict"]
    tour.note("verdict", english_among(verdict[key] for key in ("title", "words", "share")))
    tour.visit(client, "puzzles")
    tour.visit(client, "numbered_puzzle", "easy", 1)


def tour_accounts(tour, outbox):
    stranger, guest = tour.browser(), tour.browser(create_guest("Gus"))
    for name in ("account_login", "account_signup", "account_reset_password"):
        tour.visit(stranger, name)
    for name in ("language", "offline"):
        tour.visit(stranger, name)
    tour.read(post_sign_in(stranger, "Ana", "wrong"))
    tour.read(post_sign_up(stranger, "", "no address", "1234"))
    offer = tour.read(guest.post(reverse("offer_device_link"), {"next": "/"}))
    tour.read(stranger.get(re.search(r"/continue/[\w-]+/", offer.text)[0]))

    dee = create_member("Dee", password=PASSWORD, email="dee@example.com")
    client = tour.browser(dee)
    for page in ("", "_change_email", "_delete", "_logout", "_change_password"):
        tour.visit(client, f"account{page}")
    tour.read(client.post(reverse("choose_mail"), {"mail": "on", "next": "/account/"}, follow=True))
    for name in ("notifications", "notifications_offer"):
        tour.visit(client, name)
    tour.visit(stranger, "unsubscribe", mail.unsubscribe_token(dee))
    tour.read(stranger.post(reverse("account_reset_password"), {"email": dee.email}, follow=True))
    assert len(outbox) == 2
    for letter in outbox:
        tour.note("mail", english_among([letter.subject, *letter.body.splitlines()]))
        tour.read(stranger.get(re.search(r"/account/\S+", letter.body)[0], follow=True))
    tour.note("manifest", english_among([stranger.get(reverse("manifest")).json()["description"]]))


def tour_errors(tour):
    for path in ("/nowhere/", "/r/ACDE3479/", "/e/ACDE3479/"):
        tour.read(tour.browser().get(path), 404)
    with translation.override(LANGUAGE):
        for template in (pseudo_locale.ROOT / "templates").glob("[45]*.html"):
            tour.note(template.name, faults_of(render_to_string(template.name)))


def test_every_page_and_account_mail_is_translated(mailoutbox):
    tour = Tour()
    tour_records_and_challenges(tour)
    tour_rooms(tour)
    tour_a_finished_match(tour)
    tour_a_club_night(tour)
    tour_learning(tour)
    tour_accounts(tour, mailoutbox)
    tour_errors(tour)
    assert tour.faults == {}
    unvisited = set(route_names(get_resolver().url_patterns)) - tour.shown - NOT_PAGES
    assert not unvisited, "Add each to the tour, or to NOT_PAGES."


def test_every_kind_of_notification_is_translated(clock, mailoutbox):  # noqa: F811
    told = {}

    def compose_what_is_news():
        with translation.override(LANGUAGE):
            for notice in Notice.objects.all():
                message = COMPOSERS[notice.kind](notice.user, notice.values)
                if isinstance(message, Message):
                    told[notice.kind] = message

    ana, ben = records.members("Ana", "Ben")
    want_mail(ana, ben)
    records.play([ana, ben], [9, 0])
    sent = challenge(ana, ben, turn_seconds=60)
    compose_what_is_news()
    answering.accept(sent.id, ben.id)
    compose_what_is_news()
    party = Party(3, members=True)
    want_mail(*party.users)
    party.start(turn_seconds=DAY)
    for who in range(3):
        party.disconnect(who)
    compose_what_is_news()
    live = Party(members=True)
    want_mail(*live.users)
    live.start(turn_seconds=60).disconnect(1)
    compose_what_is_news()
    clock.jump(DAY - 7200)
    compose_what_is_news()
    records.end(party.match)
    compose_what_is_news()

    assert told.keys() == COMPOSERS.keys()
    with translation.override(LANGUAGE):
        for message in told.values():
            mail.send(ana, mail.OWN_ADDRESS, message)
    assert len(mailoutbox) == len(told)
    assert english_among(f"{letter.subject} {letter.body}" for letter in mailoutbox) == []


def test_the_check_finds_unmarked_words_and_localised_numbers():
    template = engines["django"].from_string(
        '{% load i18n %}<p title="Spoken">{% translate "Take a seat" %}</p><p>Plain</p>'
        '<p style="width: {{ share }}%">{% translate "Asked for, but never extracted" %}</p>'
    )
    with translation.override(LANGUAGE):
        faults = faults_of(template.render({"share": 1.5}))
    assert faults == ["Spoken", "Plain", "Asked for, but never extracted", 'style="width: 1,5%"']
