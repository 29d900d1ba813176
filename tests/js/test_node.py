"""The page's modules that need no DOM, run in Node."""

import json
import random
import shutil
import subprocess
from hashlib import sha256
from itertools import product
from pathlib import Path

import msgspec
import pytest

from games.engine.catalogue import GAMES
from games.engine.chance import first_starter
from games.engine.melds import FAULTS, arrange, fault, worth
from games.engine.refusal import Refusal
from games.engine.tile_rummy import BAG
from tests.support.positions import tiles
from tests.support.random_play import play_round, random_lay, random_rules

HERE = Path(__file__).parent
NODE = shutil.which("node")

pytestmark = [
    pytest.mark.slow,
    pytest.mark.skipif(not NODE, reason="Install Node 20 or newer, from nodejs.org."),
]


def node(*arguments, stdin=""):
    done = subprocess.run(
        [NODE, *arguments], input=stdin, capture_output=True, text=True, check=False
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.mark.parametrize("file", sorted(HERE.glob("*.test.js")), ids=lambda file: file.name)
def test_unit_tests_pass(file):
    assert "# pass 0" not in node("--test", "--test-reporter=tap", file)


def sample_melds():
    corners = tiles("J R1 R2 R3 R11 R12 R13 B13 G13 Y13 B1 R-hop")
    melds = [list(meld) for length in range(5) for meld in product(corners, repeat=length)]
    rng = random.Random(5)
    for _ in range(5000):
        colour, start = rng.choice("RBGY"), rng.randint(1, 11)
        meld = [f"{colour}{n % 13 + 1}" for n in range(start - 1, rng.randint(start, 15))]
        for _ in range(rng.randint(0, 3)):
            place = rng.randint(0, len(meld))
            meld[place : place + rng.randint(0, 1)] = [rng.choice(["J", "J", rng.choice(BAG)])]
        melds.append(rng.sample(meld, len(meld)) if rng.random() < 0.4 else meld)
    return [*melds, ["J", *tiles("R13 B13 G13 Y13")]]


@pytest.mark.parametrize("high_one", [False, True])
def test_the_pages_meld_check_agrees_with_the_engines(high_one):
    melds, rules = sample_melds(), {"high_one": high_one}
    verdicts = json.loads(node(HERE / "judge_melds.js", stdin=json.dumps([rules, melds])))
    assert {verdict[0] for verdict in verdicts} == {None, *FAULTS}
    for meld, verdict in zip(melds, verdicts, strict=True):
        stored = None if fault(meld, **rules) else list(arrange(meld, **rules))
        assert verdict == [fault(meld, **rules), worth(meld, **rules), stored], meld


def tried_lays(rng):
    """Lays from rounds under random rules, made as if any rules held, so that some are refused."""
    game = GAMES["tile-rummy"]
    for number in range(20):
        rules = random_rules(game, rng)
        for state in play_round(game, 2 + number % 5, number, 60, rules).states[:-1]:
            view = game.view(state, state.turn)
            opening = int(not view.opened[state.turn])
            if table := random_lay(view.table, view.hand, rng, opening, rng.random() < 0.7):
                try:
                    move = game.read_move({"do": "lay", "table": table})
                    verdict = game.apply(state, state.turn, move).state.table
                except Refusal as refusal:
                    verdict = refusal.code
                yield {"rules": rules, "you": state.turn, "play": view, "table": table}, verdict


def test_the_pages_check_of_a_lay_agrees_with_the_servers_under_random_rules():
    lays, verdicts = zip(*tried_lays(random.Random(15)), strict=True)
    tables = json.loads(node(HERE / "judge_lays.js", stdin=msgspec.json.encode(lays).decode()))
    assert {"opening_too_low", "run_has_gap"} <= set(verdicts)
    assert any(tables)
    for lay, verdict, table in zip(lays, verdicts, tables, strict=True):
        assert table == (None if isinstance(verdict, str) else list(map(list, verdict))), lay


def test_the_pages_shuffle_agrees_with_the_engines():
    rng = random.Random(9)
    rounds = [
        (key, rng.randbytes(32).hex(), seats)
        for key, game in GAMES.items()
        for seats in range(game.fewest_seats, game.most_seats + 1)
    ]
    deals = json.loads(node(HERE / "deal_rounds.js", stdin=json.dumps(rounds)))
    for (key, text, seats), deal in zip(rounds, deals, strict=True):
        seed = bytes.fromhex(text)
        state = GAMES[key].deal(seed, seats, 0)
        assert deal == {
            "fingerprint": sha256(seed).hexdigest(),
            "hands": [list(hand) for hand in state.hands],
            "pool": list(state.pool),
            "firstStarter": first_starter(seed, seats),
        }
