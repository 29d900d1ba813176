"""Expert's chance of winning once its turn is over: a weighted sum of what it can count.

`benchmarks/rumbaroo_weights` fits the weights, and has to be run again if a feature changes.
"""

import json
from importlib.resources import files
from math import exp, log
from typing import Final, TypeAlias

from games.engine.rivals.rumbaroo.faces import completing, extending, faces_of, partnering
from games.engine.rivals.rumbaroo.outlook import NEARLY_OUT
from games.engine.rivals.rumbaroo.position import Hand, Position
from games.engine.rivals.rumbaroo.unseen import Unseen
from games.engine.rumbaroo.tiles import COLOURLESS, WILD, action_of, matches
from games.engine.rumbaroo.turns import TILES_FOR_A_FREE_ACTION
from games.engine.table import tiles_on
from games.engine.tiles import NUMBER_OF

Features: TypeAlias = dict[str, float]

WEIGHTS_FILE: Final = files(__package__) / "weights.json"
WEIGHTS: Final[dict[str, Features]] = json.loads(WEIGHTS_FILE.read_text())
"""In log odds. A missed turn is worth far more head to head, so that has weights of its own."""


def weights_key(seats: int) -> str:
    return "head to head" if seats == 2 else "crowd"


class Estimate:
    def __init__(self, unseen: Unseen, weights: Features) -> None:
        self._unseen = unseen
        self._weights = weights
        self._hands: dict[Hand, float] = {}

    def chance(self, position: Position) -> float:
        hand = position.hand
        if hand not in self._hands:
            self._hands[hand] = self._sum(hand_features(hand, self._unseen))
        odds = self._hands[hand] + self._sum(_race_features(position, self._unseen))
        return 1 / (1 + exp(-odds))

    def features(self, position: Position) -> Features:
        return hand_features(position.hand, self._unseen) | _race_features(position, self._unseen)

    def _sum(self, features: Features) -> float:
        weight = self._weights.get
        return sum([weight(name, 0) * value for name, value in features.items()])


def hand_features(hand: Hand, unseen: Unseen) -> Features:
    stuck, ready, on_table = len(hand.stuck), len(hand.ready), tiles_on(hand.table)
    faces, placed = faces_of(hand.stuck), faces_of(on_table + hand.ready)
    nearness, table_size = 1 / (1 + stuck), log(1 + len(on_table) / 3)
    wilds = hand.ready.count(WILD) + hand.stuck.count(WILD)
    colours = {tile[0] for tile in hand.stuck if tile not in COLOURLESS}
    free_actions = ready // TILES_FOR_A_FREE_ACTION
    pair_draws = unseen.share(completing(faces))
    near_draws = unseen.share(completing(faces | placed) & partnering(faces))
    fitting_draws = unseen.share(extending(hand.laid_out))
    features: Features = {
        "stuck": stuck,
        "log stuck": log(1 + stuck),
        f"stuck {min(stuck, 4)}": 1,
        f"colours, stuck {min(stuck, 6)}": max(len(colours) - 1, 0),
        "colours only ready": len({tile[0] for tile in hand.ready if tile != WILD} - colours),
        "numbers shared": faces.bit_count()
        - len({NUMBER_OF.get(tile) for tile in hand.stuck} - {None}),
        "draws that give a partner": 2 * unseen.share(partnering(faces)),
        "looks nearly out": stuck + ready <= NEARLY_OUT,
        "a spare ready tile": ready % TILES_FOR_A_FREE_ACTION > 0,
        "stuck with a partner": (faces & partnering(faces)).bit_count(),
        "stuck near a meld": (faces & partnering(placed)).bit_count(),
        "stuck twins": sum(tile in NUMBER_OF for tile in hand.stuck) - faces.bit_count(),
        "draws that meld a pair": 10 * pair_draws,
        "draws that meld a pair, nearly out": 10 * pair_draws * nearness,
        "draws that may free a tile": 10 * near_draws,
        "draws that may free a tile, nearly out": 10 * near_draws * nearness,
        "draws that fit": 5 * fitting_draws,
        "ready": ready / 3,
        "any ready": ready > 0,
        "any ready, nearly out": (ready > 0) * nearness,
        f"free actions {min(free_actions, 3)}": 1,
        f"a free action, stuck {min(stuck, 4)}": free_actions > 0,
        "wilds": wilds,
        "wilds, nearly out": wilds * nearness,
        "table size by stuck": table_size * log(1 + stuck),
        "table size by stuck numbers": table_size * log(1 + faces.bit_count()),
    }
    for tile in hand.stuck:
        if tile not in NUMBER_OF:
            name = f"holds {action_of(tile) or 'a spare wild'}"
            features[name] = features.get(name, 0) + 1
            kind = "colourless" if tile in COLOURLESS else "action"
            features[f"{kind}, nearly out"] = features.get(f"{kind}, nearly out", 0) + nearness
    return features


def _race_features(position: Position, unseen: Unseen) -> Features:
    hand, opponents = position.hand, position.opponents
    stuck, ready = len(hand.stuck), len(hand.ready)
    follow_ups = sum([matches(tile, position.top, position.colour) for tile in hand.stuck])
    fewest = min([other.count + other.forced for other in opponents])
    table_size = log(1 + sum(map(len, hand.table)) / 3)
    features: Features = {
        f"a follow-up, stuck {min(stuck, 4)}": follow_ups > 0,
        "more follow-ups": follow_ups > 1,
        "all are follow-ups": follow_ups == stuck > 1,
        "a last follow-up and a free action": stuck == follow_ups == 1
        and ready >= TILES_FOR_A_FREE_ACTION,
        "a last follow-up that they lack": stuck == follow_ups == 1
        and opponents[0].lacks == position.colour,
        "no number on top": position.top not in NUMBER_OF,
        "base": 1,
        "table size": table_size,
        "draws that fit the table": 5 * unseen.share(extending(hand.table)),
        "wilds on the table": sum([meld.count(WILD) for meld in hand.table]),
        "age": position.age,
        "age by stuck": position.age * log(1 + stuck),
        "age by log fewest": position.age * log(fewest),
        "log fewest": log(fewest),
        "log fewest by stuck": log(fewest) * log(1 + stuck),
        "log fewest by table size": log(fewest) * table_size,
        "log fewest, next to go out": log(fewest) * (not stuck),
        "a free action in danger": (ready >= TILES_FOR_A_FREE_ACTION) / fewest,
    }
    for place, other in enumerate(opponents):
        count, misses = other.count + other.forced, other.skips > 0
        for name, value in (
            (f"opponent on {min(other.count, 8)}", 1),
            ("log opponent", log(count)),
            (f"forced on {min((other.count + 1) // 2, 4)}", other.forced / 2),
            ("forced by table size", other.forced / 2 * table_size),
            ("forced by age", other.forced / 2 * position.age),
            ("lacks a colour", other.lacks is not None),
            ("lacks this colour", other.lacks == position.colour),
            ("threat lacks this colour", (other.lacks == position.colour) / count),
            ("chose this colour", other.chose == position.colour),
            ("threat chose this colour", (other.chose == position.colour) / count),
            ("threat plays later", place / count),
            ("misses a turn", other.skips),
            ("threat misses a turn", misses / count),
            ("misses a turn, nearly out", misses / (1 + stuck)),
            ("goes out on the table", 0 if misses else unseen.goes_out(hand.table, count)),
        ):
            if value:
                features[name] = features.get(name, 0) + value
    if position.gamble:
        features[f"played {position.gamble}"] = 1
        features[f"played {position.gamble}, by ready"] = ready / max(ready + stuck, 1)
        features[f"played {position.gamble}, in danger"] = 1 / fewest
    return features
