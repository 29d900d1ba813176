"""How history, a profile and the leaderboard slow down as a site grows tenfold.

Run with `.venv/bin/python -m benchmarks.history`. It needs Postgres, Redis and the `test` extra.
"""

import os
import statistics
import tempfile
import time
from typing import Any

import django

from tests.support.services import Postgres, Redis

SIZES = (10_000, 100_000)
MATCHES_PER_MEMBER = 10
HEAVY_PLAYS_ONE_IN = 20
REQUESTS = 41
MOST_RATIO, MOST_MS = 2, 100

MEMBERS = """
INSERT INTO accounts_user (id, username, display_name, is_active{columns})
SELECT n, 'player' || n, 'Player ' || n, n %% 100 <> 0{defaults}
FROM generate_series(%(members_before)s + 1, %(members)s) n
"""
# Both sizes span the same year, so the last 30 days grow tenfold too.
MATCHES = """
INSERT INTO games_match (id, game, private, rated, rating_order, status, winner, ended_at{columns})
SELECT md5(n::text)::uuid, CASE WHEN random() < 0.5 THEN 'tile-rummy' ELSE 'joey' END,
       random() < 0.7, true, n, 'finished', floor(random() * (2 + n %% 3)),
       now() - random() * interval '365 days'{defaults}
FROM generate_series(%(before)s + 1, %(size)s) n
"""
# The first member is the heavy player. The rest of a table are neighbours, and so all differ.
SEATS = """
INSERT INTO games_seat
       (match_id, number, user_id, total, place, finished_at, family, result, public,
        best_round{columns})
SELECT id, seat,
       CASE WHEN seat = 0 AND rating_order %% %(one_in)s = 0 THEN 1
            ELSE 2 + (abs(hashtext(id::text)::bigint) + seat) %% (%(members)s - 1) END,
       200 - 50 * behind, behind + 1, ended_at,
       CASE game WHEN 'joey' THEN 'rumbaroo' ELSE game END,
       CASE behind WHEN 0 THEN 'won' ELSE 'lost' END, NOT private, random() * 50{defaults}
FROM games_match, generate_series(0, 1 + rating_order %% 3) seat,
     LATERAL (SELECT (seat - winner + 2 + rating_order %% 3) %% (2 + rating_order %% 3) behind) _
WHERE rating_order > %(before)s
"""


def insert(model: Any, statement: str, values: dict[str, Any]) -> None:
    """Columns that `statement` leaves out take the model's defaults."""
    from django.db import connection
    from django.utils import timezone

    named = statement.partition("(")[2].partition("{")[0].replace(",", " ").split()
    rest = {
        field.column: timezone.now() if field.get_default() is None else field.get_default()
        for field in model._meta.concrete_fields
        if field.column not in named and not field.null and not field.primary_key
    }
    sql = statement.format(
        columns="".join(f', "{column}"' for column in rest),
        defaults="".join(f", %(default_{column})s" for column in rest),
    )
    with connection.cursor() as cursor:
        cursor.execute(sql, values | {f"default_{name}": value for name, value in rest.items()})
        cursor.execute("ANALYZE")


def grow(before: int, size: int) -> None:
    from django.db import connection

    from accounts.models import User
    from games.engine.catalogue import families
    from games.models import Match, Seat
    from games.ratings.updates import rebuild

    values = {
        "before": before,
        "size": size,
        "members_before": before // MATCHES_PER_MEMBER,
        "members": size // MATCHES_PER_MEMBER,
        "one_in": HEAVY_PLAYS_ONE_IN,
    }
    for model, statement in ((User, MEMBERS), (Match, MATCHES), (Seat, SEATS)):
        insert(model, statement, values)
    started = time.perf_counter()
    rated = sum(map(rebuild, families()))
    print(f"Rebuilt ratings from {rated:,} matches in {time.perf_counter() - started:.0f} s")
    with connection.cursor() as cursor:
        cursor.execute("VACUUM ANALYZE")


def visits() -> dict[str, tuple[Any, str]]:
    """Who asks for which page."""
    from django.test import Client

    from accounts.models import User

    heavy, last, nobody = (Client(headers={"host": "localhost"}) for _ in range(3))
    heavy.force_login(User.objects.get(pk=1))
    rated = User.objects.filter(is_active=True, ratings__family="tile-rummy")
    last.force_login(rated.earliest("ratings__points"))
    return {
        "History, heavy player": (heavy, "/history/"),
        "History, heavy player, filtered": (heavy, "/history/?game=rumbaroo&result=won&page=2"),
        "History, heavy player, by opponent": (heavy, "/history/?opponent=5"),
        "Heavy player's profile, their own view": (heavy, "/players/player1/"),
        "Heavy player's profile, a member's view": (last, "/players/player1/"),
        "Heavy player's profile, signed out": (nobody, "/players/player1/"),
        "Leaderboard by rating, seen from last place": (last, "/leaderboard/"),
        "Leaderboard by wins": (heavy, "/leaderboard/?by=wins"),
    }


def time_pages(sites: list[Any]) -> dict[str, list[float]]:
    """Median milliseconds for a whole request, middleware and template included, at each site.

    The sites take turns, so that whatever else the machine is doing slows both alike.
    """
    from django.db import connections

    asked = []
    for site in sites:
        connections["default"] = site
        asked.append(visits())
    times: dict[str, list[list[float]]] = {name: [[] for _ in sites] for name in asked[0]}
    for _ in range(REQUESTS):
        for name, by_site in times.items():
            for site, pages, taken in zip(sites, asked, by_site, strict=True):
                connections["default"] = site
                client, path = pages[name]
                started = time.perf_counter()
                response = client.get(path)
                taken.append(1000 * (time.perf_counter() - started))
                assert response.status_code == 200, path
    return {name: list(map(statistics.median, by_site)) for name, by_site in times.items()}


def copy_of(site: Any) -> Any:
    """A connection to a copy of the database as it is now."""
    with site.cursor() as cursor:
        cursor.execute(f"CREATE DATABASE earlier TEMPLATE {site.settings_dict['NAME']}")
    copy = site.copy()
    copy.settings_dict["NAME"] = "earlier"
    return copy


def time_expiry() -> float:
    """Milliseconds that the day's first reader of a leaderboard waits on top."""
    from datetime import timedelta

    from django.db.models import F

    from games.models import Ladder
    from games.ratings.ladders import expire_old_wins

    Ladder.objects.update(wins_since=F("wins_since") - timedelta(days=1))
    started = time.perf_counter()
    expire_old_wins("tile-rummy")
    return 1000 * (time.perf_counter() - started)


def measure() -> None:
    from django.core.management import call_command
    from django.db import connections

    call_command("migrate", verbosity=0)
    few, many = SIZES
    grow(0, few)
    sites = [copy_of(connections["default"]), connections["default"]]
    grow(few, many)
    for site, size in zip(sites, SIZES, strict=True):
        with site.cursor() as cursor:
            cursor.execute("SELECT count(*) FROM games_match")
            assert cursor.fetchone() == (size,)
    print(f"| Page | {few:,} matches | {many:,} matches | Ratio | Target |")
    for name, (small, large) in time_pages(sites).items():
        ratio = large / small
        verdict = "met" if ratio <= MOST_RATIO and large < MOST_MS else "missed"
        print(f"| {name} | {small:.1f} ms | {large:.1f} ms | {ratio:.2f} | {verdict} |")
    print(f"The day's recount of wins took {time_expiry():.0f} ms")
    for site in sites:
        site.close()


def main() -> None:
    with Postgres() as database, Redis() as cache, tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="config.settings",
            DATABASE_URL=database.new_database(),
            REDIS_URL=cache.url(),
            MELDHALL_DATA_DIR=folder,
            MELDHALL_DATABASE_POOL="0",  # A database is copied only with no other connection open.
        )
        django.setup()
        measure()


if __name__ == "__main__":
    main()
