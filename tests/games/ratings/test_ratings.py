import random
from concurrent.futures import ThreadPoolExecutor
from io import StringIO
from itertools import pairwise, permutations, product

import pytest
from django.core.management import call_command
from django.db import connection
from openskill.models import PlackettLuce

from accounts.guests import create_guest
from games.models import Match, Rating, RatingChange, Seat
from games.play.signals import match_ended
from games.ratings import ledger
from games.ratings.skill import Skill, after_match
from tests.support.records import end, members, play, score_round, start

pytestmark = pytest.mark.django_db


def ratings():
    fields = ("user", "family", "mu", "sigma", "points", "matches", "recent_wins")
    return sorted(Rating.objects.values_list(*fields))


def everything():
    fields = ("seat", "number", "mu_before", "sigma_before", "points", "gain", "won_at")
    return ratings(), sorted(RatingChange.objects.values_list(*fields))


def rebuild():
    output = StringIO()
    call_command("rebuild_ratings", stdout=output)
    return output.getvalue()


def season(count):
    chance, users = random.Random(1), members("Ana", "Ben", "Cy", "Dee", "Eve")
    tables = [chance.sample(users, chance.randint(2, 4)) for _ in range(count)]
    games = ["tile-rummy", "tile-rummy", "joey", "big-red"]
    return [
        play(table, [chance.randrange(4) for _ in table], chance.choice(games)) for table in tables
    ]


def test_a_result_moves_ratings_as_openskill_says_with_ties_shared():
    users = members("Ana", "Ben", "Cy", "Dee")
    play(users, [10, 50, 10, 0])
    model = PlackettLuce()
    ways = [
        model.rate([[model.rating()] for _ in users], ranks=ranks)
        for ranks in ([2, 1, 3, 4], [3, 1, 2, 4])
    ]
    expected = [
        ((one.mu + other.mu) / 2, (one.sigma + other.sigma) / 2)
        for (one,), (other,) in zip(*ways, strict=True)
    ]
    got = [user.ratings.get() for user in users]
    assert [(one.mu, one.sigma) for one in got] == expected
    assert got[1].points > got[0].points == got[2].points > got[3].points
    assert [one.recent_wins for one in got] == [0, 1, 0, 0]


def test_sharing_first_place_beats_third_and_a_rebuild_corrects_what_was_stored():
    users = members("Ana", "Ben", "Cy", "Dee")
    play(users, [50, 50, 10, 0])
    played = [user.ratings.get().points for user in users]
    assert played[0] == played[1] > played[2] > played[3]
    for user, points in zip(users, [1046, 1046, 1057, 908], strict=True):
        user.ratings.update(points=points)
    rebuild()
    assert [user.ratings.get().points for user in users] == played


def every_result(seats):
    scores = product(range(seats), repeat=seats)
    return sorted({tuple(1 + sum(other > own for other in row) for own in row) for row in scores})


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_among_equals_a_better_place_never_gains_less_and_equal_places_gain_the_same(seats):
    chance = random.Random(seats)
    skills = [Skill(), Skill(-20, 0.01), Skill(90, 30)]
    skills += [Skill(chance.uniform(-10, 70), chance.uniform(0.1, 9), 5) for _ in range(15)]
    for skill, places in product(skills, every_result(seats)):
        after = after_match([skill] * seats, places)
        for one, other in permutations(range(seats), 2):
            if places[one] == places[other]:
                assert after[one] == after[other], (skill, places)
            elif places[one] < places[other]:
                assert after[one].points >= after[other].points, (skill, places)
                assert after[one].mu > after[other].mu, (skill, places)


def test_catching_up_with_the_player_ahead_never_costs_points():
    def second_seat(places):
        return after_match([Skill()] * 4, places)[1].points

    climb = [[1, 3, 2, 4], [1, 2, 2, 4], [1, 2, 3, 4], [1, 1, 3, 4], [2, 1, 3, 4]]
    assert all(second_seat(lower) < second_seat(higher) for lower, higher in pairwise(climb))


def test_each_game_has_one_rating_whatever_its_level():
    ana, ben = members("Ana", "Ben")
    for game in ("joey", "big-red", "tile-rummy"):
        play([ana, ben], [1, 0], game)
    assert dict(ana.ratings.values_list("family", "matches")) == {"rumbaroo": 2, "tile-rummy": 1}


def test_guests_rivals_hints_and_abandoning_leave_ratings_alone():
    ana, ben = members("Ana", "Ben")
    play([ana, create_guest("Gus")], [1, 0])
    play([ana, None], [1, 0])
    play([ana, ben], [1, 0], hints=True)
    end(start([ana, ben]), Match.Status.ABANDONED)
    rebuild()
    assert ratings() == []


def test_a_leader_who_leaves_loses_rating():
    ana, ben = members("Ana", "Ben")
    match = start([ana, ben])
    score_round(match, [90, 0])
    Seat.objects.filter(user=ana).update(left=True)
    end(match)
    assert ana.ratings.get().points < 1000 < ben.ratings.get().points


@pytest.mark.parametrize("places", [[1, 1], [1, 2, 2], [1, 2, 2, 2], [1, 2, 3, 3]])
def test_sharing_last_place_with_stronger_players_gains_nothing(places):
    newcomer, expert = Skill(), Skill(mu=40, sigma=2, matches=90)
    after = after_match([*[expert] * (len(places) - 1), newcomer], places)[-1]
    assert after.points <= newcomer.points
    assert after.matches == 1


@pytest.mark.parametrize("status", ["finished", "voided"])
def test_news_that_comes_twice_counts_once(status):
    match = end(season(6)[2], status)
    before = everything()
    match_ended.send(Match, match=match, seats=list(match.seats.all()))
    assert everything() == before


def test_rebuilding_gives_the_numbers_that_playing_did(monkeypatch):
    monkeypatch.setattr(ledger, "MATCHES_AT_ONCE", 4)
    matches = season(25)
    # The clocks of two servers need not agree on the order.
    Match.objects.filter(pk=matches[0].pk).update(ended_at=matches[-1].ended_at)
    played = ratings()
    Rating.objects.update(mu=0, points=0, recent_wins=99)
    assert "rumbaroo: " in rebuild()
    assert ratings() == played


def test_voiding_leaves_what_a_rebuild_would():
    for match in season(20)[::6]:
        before = ratings()
        end(match, Match.Status.VOIDED)
        voided = everything()
        assert voided[0] != before
        rebuild()
        assert everything() == voided


def test_voiding_an_only_match_leaves_no_rating_and_restoring_it_brings_it_back():
    match = play(members("Ana", "Ben"), [1, 0])
    before = ratings()
    end(match, Match.Status.VOIDED)
    assert everything() == ([], [])
    end(match)
    assert ratings() == before


def test_a_rebuild_takes_in_matches_that_were_never_rated():
    match = play(members("Ana", "Ben"), [1, 0], hints=True)
    Match.objects.filter(pk=match.pk).update(rated=True)
    assert "tile-rummy: 1 rated" in rebuild()
    assert Rating.objects.count() == 2


@pytest.mark.django_db(transaction=True)
def test_matches_that_end_at_once_all_count():
    users = members("Ana", "Ben", "Cy")
    first = play(users, [3, 2, 1])
    matches = [start(users[:: 1 if index % 2 else -1]) for index in range(8)]
    for match in matches:
        score_round(match, [5, 0, 0])

    def finish(match):
        try:
            end(match, "voided" if match == first else "finished")
        finally:
            connection.close()

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(finish, [*matches[:3], first, *matches[3:]]))
    played = everything()
    assert [user.ratings.get().matches for user in users] == [8, 8, 8]
    rebuild()
    assert everything() == played
