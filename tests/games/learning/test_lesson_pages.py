from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import User
from accounts.personal_data import personal_data
from accounts.signals import member_deleted
from games.engine.catalogue import families
from games.engine.lessons.lesson import DRAW, lay
from games.learning.lessons.course import course_of
from games.models import FinishedLesson
from lobby import limits
from lobby.upkeep.cleanup import clean_up
from tests.support.members import PASSWORD, create_member, post_sign_in, user_of

pytestmark = pytest.mark.django_db

FIRST = "/learn/tile-rummy/one-hand/"
HOP = "/learn/rumbaroo/hop/"
PLAY_HOP = {"do": "discard", "tile": "R-hop"}


def send(client, url, *moves):
    return client.post(url, {"moves": moves}, content_type="application/json")


def finished():
    return sorted(FinishedLesson.objects.values_list("user", "lesson"))


def test_every_lesson_can_be_finished_and_is_then_listed_as_done(client):
    course = [listed for family in families() for listed in course_of(family)]
    for listed in course:
        for step, task in enumerate(listed.lesson.tasks, 1):
            url = f"/learn/{listed.name}/?step={step}"
            assert send(client, url, *task.answer).json()["verdict"]["met"], url
    assert client.get("/learn/").text.count("lesson-done") == len(course)
    assert User.objects.count() == 1


def test_looking_and_the_first_steps_make_no_guest(client):
    assert client.get(FIRST).status_code == client.get("/learn/").status_code == 200
    send(client, FIRST, lay("R10 R11 R12"))
    assert not User.objects.exists()


def test_the_opponents_tiles_are_not_in_the_page(client):
    page = client.get(FIRST).text
    assert '"R10"' in page
    assert '"B7"' not in page


def test_another_move_that_meets_the_goal_counts(client):
    verdict = send(client, FIRST, lay("R10 R11 R12 | R2 B2 G2")).json()["verdict"]
    assert (verdict["met"], verdict["own_way"]) == (True, True)
    assert verdict["next"]["play"]["table"] == [["R10", "R11", "R12"]]


def test_a_legal_move_that_misses_the_goal_is_told_why(client):
    verdict = send(client, f"{FIRST}?step=2", lay("R10 R11 R12 | R2 B2 G2")).json()["verdict"]
    assert (verdict["met"], verdict["next"]) == (False, None)
    assert "all four 2s" in verdict["words"]


def test_a_turn_is_judged_only_when_it_ends(client):
    answer = send(client, HOP, {"do": "call"}).json()
    assert (answer["is_over"], answer["verdict"]) == (False, None)


@pytest.mark.parametrize(
    ("url", "moves", "code"),
    [
        (FIRST, [lay("R2 B2 G2")], "opening_too_low"),
        (FIRST, [DRAW, DRAW], "turn_over"),
        (FIRST, [{"do": "fly"}], "malformed"),
        (FIRST, [7], "malformed"),
        (HOP, [PLAY_HOP, {"do": "discard", "tile": "R9"}], "turn_over"),
        (HOP, [{"do": "call"}] * 20, "turn_over"),
    ],
)
def test_what_the_rules_refuse_is_refused(client, url, moves, code):
    response = send(client, url, *moves)
    assert (response.status_code, response.json()["code"]) == (422, code)


def test_a_hint_is_the_lessons_own_lay(client):
    assert client.post(f"{FIRST}hint/?step=6").json()["tiles"] == ["G9", "Y9"]
    assert client.post(f"{FIRST}hint/?step=3").status_code == 404


@pytest.mark.parametrize("barrier", ["members only", "too many guests"])
def test_someone_who_may_not_become_a_guest_still_learns(client, settings, monkeypatch, barrier):
    if barrier == "members only":
        settings.GUEST_PLAY = False
    else:
        monkeypatch.setitem(limits.AN_HOUR_FROM_A_SOURCE, "guests", 0)
    assert send(client, HOP, PLAY_HOP).json()["verdict"]["met"]
    assert not User.objects.exists()


def test_progress_follows_a_guest_into_their_account_and_goes_with_it(client):
    joy = create_member("Joy", password=PASSWORD)
    FinishedLesson.objects.create(user=joy, lesson="rumbaroo/hop")
    for _twice in range(2):
        send(client, HOP, PLAY_HOP)
    send(client, "/learn/rumbaroo/discard/", {"do": "discard", "tile": "B7"})
    post_sign_in(client, "Joy")
    assert finished() == [(joy.id, "rumbaroo/discard"), (joy.id, "rumbaroo/hop")]
    assert len(personal_data(joy)["lessons"]) == 2
    member_deleted.send(User, user=joy)
    assert finished() == []


def test_the_clean_up_spares_a_guest_who_has_only_taken_lessons(client):
    send(client, HOP, PLAY_HOP)
    User.objects.update(date_joined=timezone.now() - timedelta(days=90))
    clean_up()
    assert finished() == [(user_of(client).id, "rumbaroo/hop")]
