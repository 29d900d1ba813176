"""The server holds a room to what its game declares, and knows no game by name."""

import re
from pathlib import Path

import pytest

from games.engine import catalogue
from games.engine.arena import play_round
from games.engine.refusal import Refusal
from lobby.actions import rooms
from lobby.views.play_now_form import PlayNowForm
from tests.support.matches import Party
from tests.third_game.game import LastDraw

ROOT = Path(__file__).parents[2]
A_GAMES_NAME = re.compile(r"rumbaroo|tile.?rummy|big.red|joey|wallaby", re.IGNORECASE)
MAY_NAME_A_GAME = {
    "games/engine/catalogue.py",
    "games/engine/solver/positions.py",  # Its positions are those of one game.
}


@pytest.fixture
def game():
    game = LastDraw()
    catalogue.register(game)
    yield game
    del catalogue.GAMES[game.key]


def test_a_key_is_registered_once(game):
    with pytest.raises(ValueError, match="already"):
        catalogue.register(LastDraw())
    assert catalogue.GAMES[game.key] is game


def test_a_full_room_takes_neither_a_person_nor_a_rival(db, game):
    party = Party(3, game.key)
    with pytest.raises(Refusal, match="full"):
        rooms.join(party.room_id, None, "Dee")
    with pytest.raises(Refusal, match="full"):
        party.send(0, "seat_rival", strength="easy")


def test_a_match_waits_for_the_fewest_seats(db, game):
    game.fewest_seats = 3
    with pytest.raises(Refusal) as refused:
        Party(2, game.key).start()
    assert refused.value.code == "too_few"


def test_friends_play_it_to_the_end(db, game):
    party = Party(3, game.key).start()
    for _ in range(3):
        party.move(party.view()["round"]["waiting"][0], {"do": "draw"})
    assert party.match.ended_at
    assert party.round.moves.count() == 3


@pytest.mark.parametrize(("seats", "rivals"), [((2, 2), 1), ((2, 3), 2), ((4, 4), 3)])
def test_play_now_starts_from_choices_that_the_game_allows(game, seats, rivals):
    game.fewest_seats, game.most_seats = seats
    form = PlayNowForm(game.family, {})
    assert form.is_valid()
    assert (form.cleaned_data["rivals"], form.cleaned_data["target"]) == (rivals, None)
    assert not PlayNowForm(game.family, {}, {"rivals": str(game.most_seats)}).is_valid()


def test_the_arena_plays_it(game):
    assert play_round(game.key, ("hard", "greedy"), seed=1).turns == 5


def test_no_game_is_named_outside_its_own_folders():
    files = {
        file.relative_to(ROOT).as_posix(): file
        for folder in ("accounts", "config", "games", "lobby", "static", "templates")
        for file in (ROOT / folder).rglob("*")
        if file.suffix in {".py", ".html", ".js", ".css"} and "migrations" not in file.parts
    }
    naming = {
        path
        for path, file in files.items()
        if not A_GAMES_NAME.search(path) and A_GAMES_NAME.search(file.read_text("utf-8"))
    }
    assert naming == MAY_NAME_A_GAME
