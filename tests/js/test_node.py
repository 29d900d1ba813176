"""The page's modules that need no DOM, run in Node."""

import json
import random
import shutil
import subprocess
from hashlib import sha256
from itertools import product
from pathlib import Path

import pytest

from games.engine.catalogue import GAMES
from games.engine.chance import first_starter
from games.engine.melds import FAULTS, arrange, fault, worth
from games.engine.tile_rummy import BAG
from tests.support.positions import tiles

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
        meld = [f"{colour}{number}" for number in range(start, rng.randint(start, 13) + 1)]
        for _ in range(rng.randint(0, 3)):
            place = rng.randint(0, len(meld))
            meld[place : place + rng.randint(0, 1)] = [rng.choice(["J", "J", rng.choice(BAG)])]
        melds.append(rng.sample(meld, len(meld)) if rng.random() < 0.4 else meld)
    return [*melds, ["J", *tiles("R13 B13 G13 Y13")]]


def test_the_pages_meld_check_agrees_with_the_engines():
    melds = sample_melds()
    verdicts = json.loads(node(HERE / "judge_melds.js", stdin=json.dumps(melds)))
    assert {verdict[0] for verdict in verdicts} == {None, *FAULTS}
    for meld, verdict in zip(melds, verdicts, strict=True):
        stored = None if fault(meld) else list(arrange(meld))
        assert verdict == [fault(meld), worth(meld), stored], meld


def test_the_pages_shuffle_agrees_with_the_engines():
    rng = random.Random(9)
    rounds = [(key, rng.randbytes(32).hex(), seats) for key in GAMES for seats in (2, 3, 4)]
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
