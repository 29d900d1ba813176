import pytest

from games import actions
from games.actions import moderating
from games.actions.sharing import set_shared
from games.history.seal import sealed_numbers
from games.live.match_commands import Ready
from games.live.recap import recap_for
from games.replays import reviews
from tests.support.moderators import Desk, create_moderator
from tests.support.positions import table, tiles
from tests.support.refereed import KEY, RefereedTable
from tests.support.sockets import signed_in

pytestmark = pytest.mark.usefixtures("db", "rivals")


def finish_round(played):
    """Seat 0 holds back a run, and seat 1 goes out."""
    played.arrange({"hands": table("G7 G8 G9 | R1 R2 R3"), "pool": tiles("Y1")})
    played.move(0, do="draw")
    played.move(1, do="lay", table=table("R1 R2 R3"))


def deal_next(played):
    for who in range(2):
        played.send(who, actions.get_ready, Ready, round=played.match.round_number)


@pytest.fixture
def tables():
    return [RefereedTable(names, deal_key=KEY, target=500) for names in ("Ana Ben", "Cy Dee")]


def test_tables_with_one_key_get_the_same_deals_and_starters_whoever_wins(tables):
    first, second = tables
    opening = first.round
    assert (opening.dealt, opening.starter) == (second.round.dealt, 0)
    assert RefereedTable("Eve Fay", deal_key="6b" * 32).round.dealt != opening.dealt
    finish_round(first)
    second.arrange({"hands": table("R1 R2 R3 | B1")}).move(0, do="lay", table=table("R1 R2 R3"))
    for played in tables:
        deal_next(played)
    assert (first.round.dealt, first.round.starter) == (second.round.dealt, 1)
    assert len({KEY, opening.seed, first.round.seed}) == 3


def test_each_deal_opens_when_the_last_table_is_done_with_it(tables):
    ahead, behind = tables
    RefereedTable("Eve Fay", deal_key="6b" * 32)
    for _ in range(2):
        finish_round(ahead)
        deal_next(ahead)
    assert sealed_numbers(ahead.match) == [1, 2]
    finish_round(behind)
    assert (sealed_numbers(ahead.match), sealed_numbers(behind.match)) == ([2], [])
    moderating.void(ahead.id)
    assert sealed_numbers(ahead.match) == [2, 3]
    actions.call_time(behind.id)
    assert sealed_numbers(ahead.match) == []


def test_nothing_shows_a_deal_that_another_table_is_playing(tables, client):
    ahead, behind = tables
    finish_round(ahead)
    set_shared(ahead.id, shared=True)
    match, seed = ahead.match, ahead.round.seed
    reviews.stored_frames(ahead.round)
    ana, desk = signed_in(ahead.users[0]), Desk(create_moderator())
    page, key = f"/matches/{match.id}/", f"?key={match.share_key}"

    def shown():
        """Each answer, with what would give the deal away."""
        return [
            (ana.get(f"{page}rounds/1/"), "G8"),
            (ana.get(f"{page}rounds/1/deal/"), seed),
            (client.get(f"{page}rounds/1/{key}"), "G8"),
            (client.get(f"{page}rounds/1/deal/{key}"), seed),
            (client.get(page + key), "held 25"),
            (ana.get(f"{page}review/"), "review/1/1/"),
            (ana.get(f"{page}review/1/1/"), "G8"),
            (ana.post(f"{page}review/1/1/hint/"), "G8"),
            (ana.get("/account/data/"), seed),
            (ana.get("/account/data/"), "G8"),
            (signed_in(ahead.users[1]).get("/account/data/"), "R2"),
            (desk.page(match), seed),
        ]

    def reveals(response, secret):
        # A page's random tokens can hold a tile's name, but never in quotes.
        return (f'"{secret}"' if len(secret) == 2 else secret) in response.text

    assert [answer.request for answer, secret in shown() if reveals(answer, secret)] == []
    assert "once every table has finished" in ana.get(f"{page}rounds/1/").text
    assert seed not in f"{ahead.view()} {recap_for(match, match.seats.first(), 0)}"
    assert recap_for(match, None, 0).frames == []
    assert ahead.view()["round"]["outcome"]["hands"][0] == ["G7", "G8", "G9", "Y1"]

    finish_round(behind)
    opened = shown()
    assert [answer.request for answer, secret in opened if not reveals(answer, secret)] == []
    assert not any(KEY in answer.text for answer, _ in opened)
