import pytest

from accounts.guests import create_guest
from accounts.models import User
from games.ratings import boards
from tests.support.records import end, members, play, queries_for

pytestmark = pytest.mark.django_db

DAY = 24 * 60 * 60


def rows(client, query=""):
    board = client.get(f"/leaderboard/{query}").context["board"]
    return [(row.rank, row.name) for row in [*board.top, board.own_below] if row]


def test_equal_ratings_share_a_rank_and_each_game_has_its_own_board(client):
    play(members("Ana", "Ben", "Cy", "Dee"), [5, 9, 5, 0])
    assert rows(client) == [(1, "Ben"), (2, "Ana"), (2, "Cy"), (4, "Dee")]
    assert rows(client, "?game=%00&by=x") == rows(client)
    assert "Nobody is rated yet" in client.get("/leaderboard/?game=rumbaroo").text


def test_ones_own_row_is_shown_however_far_down(client, monkeypatch):
    monkeypatch.setattr(boards, "TOP", 1)
    users = members("Ana", "Ben", "Cy")
    play(users, [9, 5, 0])
    client.force_login(users[2])
    assert rows(client) == [(1, "Ana"), (3, "Cy")]
    assert rows(client, "?by=wins") == [(1, "Ana"), (None, "Cy")]
    User.objects.filter(username="ben").update(is_active=False)
    assert rows(client) == [(1, "Ana"), (2, "Cy")]
    client.force_login(create_guest("Gus"))
    assert "Only members are ranked" in client.get("/leaderboard/").text


def test_a_deleted_member_takes_no_rank(client):
    play(members("Ana", "Ben"), [1, 0])
    User.objects.filter(username="ana").update(is_active=False)
    assert rows(client) == [(1, "Ben")]


def test_a_win_counts_for_thirty_days(client, clock):
    ana, ben = members("Ana", "Ben")
    old = [play([ana, ben], [1, 0]) for _ in range(2)]
    clock.jump(29 * DAY)
    play([ana, ben], [0, 1])
    assert rows(client, "?by=wins") == [(1, "Ana"), (2, "Ben")]
    clock.jump(DAY)
    assert rows(client, "?by=wins") == [(1, "Ben")]
    end(old[0], "voided")
    assert rows(client, "?by=wins") == [(1, "Ben")]


def test_a_rating_is_provisional_until_ten_matches(client):
    users = members("Ana", "Ben")
    for _ in range(9):
        play(users, [1, 0])
    assert ">provisional<" in client.get("/leaderboard/").text
    play(users, [1, 0])
    assert ">provisional<" not in client.get("/leaderboard/").text


def test_with_leaderboards_off_no_page_shows_a_rating(client, settings):
    ana, ben = members("Ana", "Ben")
    pages = ["/history/", "/players/ana/", f"/matches/{play([ana, ben], [1, 0]).pk}/"]
    client.force_login(ana)
    assert all("Rating" in client.get(page).text for page in pages)
    settings.LEADERBOARDS = False
    assert not any("Rating" in client.get(page).text for page in pages)
    assert client.get("/leaderboard/").status_code == 404


def test_more_players_take_no_more_queries(client):
    ana, ben = members("Ana", "Ben")
    play([ana, ben], [1, 0])
    client.force_login(ana)
    few = queries_for(client, "/leaderboard/")
    play(members("Cy", "Dee", "Eve", "Flo"), [3, 2, 1, 0])
    assert queries_for(client, "/leaderboard/") == few
