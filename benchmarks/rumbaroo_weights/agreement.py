"""Checks that the model counts what Expert counts, in positions from the real engine."""

import ctypes
import random

import numpy as np

from benchmarks.rumbaroo_weights.rounds import FEATURES
from games.engine.rivals import choose_move
from games.engine.rivals.rumbaroo.expert import glance, in_sight
from games.engine.rivals.rumbaroo.features import (
    ACTIONS,
    hand_features,
    pile_features,
    race_features,
)
from games.engine.rivals.rumbaroo.position import position_of
from games.engine.rivals.rumbaroo.unseen import Unseen
from games.engine.rumbaroo.game import Rumbaroo
from games.engine.rumbaroo.tiles import COLOURLESS, LEVELS, WILD, action_of
from games.engine.rumbaroo.view import View
from games.engine.table import tiles_on
from games.engine.tiles import COLOURS, NUMBER_OF, Tile

ROUNDS = 18
FACES = {kind: face for face, kind in enumerate((*ACTIONS, WILD), start=14)}


def check_agreement(library: ctypes.CDLL) -> None:
    dice = random.Random(0)  # noqa: S311 - It has to repeat.
    for seed in range(ROUNDS):
        level = seed % len(LEVELS)
        game = Rumbaroo(LEVELS[level])
        state = game.deal(bytes([seed]) * 32, 2 + seed // len(LEVELS) % 3, 0)
        while not state.outcome:
            seat = game.waiting(state).seats[0]
            view = game.view(state, seat)
            if seat == 0:
                _compare(library, level, view, dice)
            state = game.apply(state, seat, choose_move(game, view, seat, "medium", dice)).state


def _compare(library: ctypes.CDLL, level: int, view: View, dice: random.Random) -> None:
    position, unseen = position_of(glance(view, 0)), Unseen(LEVELS[level].bag, in_sight(view), dice)
    hand = position.hand
    experts = hand_features(hand, unseen) + pile_features(position, unseen)
    experts += race_features(position, view, unseen)
    numbers = [len(view.counts), level, _byte(view.top), view.pool, COLOURS.index(view.colour)]
    numbers += [-1 if view.top_by is None else view.top_by, view.pile, view.direction]
    for count, skips in zip(view.counts[1:], view.skips[1:], strict=True):
        numbers += [count, skips]
    tiles = [bytes(map(_byte, part)) for part in (tiles_on(hand.table), hand.ready, hand.stuck)]
    models = np.zeros(FEATURES, np.float32)
    library.count(*tiles, np.array(numbers, np.int32).ctypes, models.ctypes)
    padded = experts + [0] * (FEATURES - len(experts))
    np.testing.assert_allclose(models, padded, atol=1e-4, err_msg=str(view))


def _byte(tile: Tile) -> int:
    colour = len(COLOURS) if tile in COLOURLESS else COLOURS.index(tile[0])
    return 32 * colour + (NUMBER_OF.get(tile) or FACES[action_of(tile) or tile])
