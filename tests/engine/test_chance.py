from collections import Counter

from games.engine.chance import first_starter, roll, shuffle
from games.engine.tile_rummy import BAG
from tests.support.positions import tiles

SEED = bytes(range(32))


def test_the_shuffle_never_changes_since_stored_rounds_replay_from_it():
    assert shuffle(SEED, BAG)[:8] == tiles("R4 G4 B8 G13 Y7 G7 R13 B4")


def test_a_roll_is_the_documented_hash():
    # printf '<the seed>shuffle:105' | sha256sum
    digest = "cc8981b134ceee81c68c4a772b84a610be72b942e8eb46e2a6fb4943d67cbf78"
    assert roll(SEED, "shuffle", 105, 106) == int(digest, 16) % 106


def test_every_order_is_about_as_likely():
    orders = Counter(shuffle(number.to_bytes(32), tiles("R1 R2 R3")) for number in range(6000))
    assert len(orders) == 6
    assert all(900 < count < 1100 for count in orders.values())


def test_any_seat_can_start():
    assert {first_starter(number.to_bytes(32), 4) for number in range(40)} == {0, 1, 2, 3}
