"""Expert plays against Hards, and learns from the judge how the moves of each turn compare."""

import random
from typing import NamedTuple, TypeAlias

import numpy as np

from benchmarks.rumbaroo_weights.judge import after_hards_move, deal, features_by_seat, matrix
from games.engine.rivals.rumbaroo.estimate import Estimate, Features
from games.engine.rivals.rumbaroo.expert import completed, glance, in_sight, move_without_search
from games.engine.rivals.rumbaroo.look_ahead import LookAhead
from games.engine.rivals.rumbaroo.moves import with_call
from games.engine.rivals.rumbaroo.position import position_of
from games.engine.rivals.rumbaroo.unseen import Unseen
from games.engine.rumbaroo.game import Rumbaroo
from games.engine.rumbaroo.state import Draw, Keep, Move, State

MOVES_COMPARED = 4
RIDGE = 1.0
BETWEEN_TURNS = 0.03
"""How much a position's own chance counts, beside how it compares with others of its turn."""


class Example(NamedTuple):
    seen: Features
    judged: list[Features]


Turn: TypeAlias = list[Example]


def play(seats: int, seed: int, weights: Features) -> tuple[list[Turn], bool]:
    """Expert's turns in seat 0, and whether it won."""
    (game, state), dice = deal(seats, seed), random.Random(seed)  # noqa: S311 - It has to repeat.
    turns = []
    while not state.outcome:
        if game.waiting(state).seats[0]:
            state = after_hards_move(game, state)
        else:
            move, examples = compare_moves(game, state, weights, dice)
            turns += [examples] if examples else []
            state = game.apply(state, 0, move).state
    return turns, state.outcome.winner == 0


def compare_moves(
    game: Rumbaroo, state: State, weights: Features, dice: random.Random
) -> tuple[Move, Turn]:
    """Expert's move, and where it and a few others truly lead."""
    outlook = glance(view := game.view(state, 0), 0)
    if move := move_without_search(outlook):
        return with_call(outlook, move), []
    unseen = Unseen(game.level.bag, in_sight(view), dice)
    estimate = Estimate(unseen, weights)
    search = LookAhead(view, 0, unseen, estimate)
    options = search.options(position_of(outlook))
    best = options.pop(int(np.argmax(search.chances(options))) if len(options) > 1 else 0)
    dice.shuffle(options)
    examples = []
    for move, position in [] if view.mob else [best, *options][:MOVES_COMPARED]:
        if position.extra_turn():
            continue
        after = settled(game, game.apply(state, 0, completed(outlook, move)).state)
        if not after.outcome:
            known = search.gaining(position, state.pool[0]) if isinstance(move, Draw) else position
            examples.append(Example(estimate.features(known), features_by_seat(game, after)))
    return completed(outlook, best[0]), examples


def settled(game: Rumbaroo, state: State) -> State:
    """The start of the next turn, with a drawn tile kept and a Mob played out."""
    while state.mob is not None:
        state = after_hards_move(game, state)
    return game.apply(state, 0, Keep()).state if state.drawn else state


def fit_expert(turns: list[Turn], judge: Features) -> Features:
    """Least squares on the judge's log odds, with most of each turn's mean taken out."""
    examples = [example for turn in turns for example in turn]
    names = sorted(set().union(*(example.seen for example in examples)))
    odds = [log_odds(example, judge) for example in examples]
    both = np.column_stack([matrix([example.seen for example in examples], names), odds])
    sizes = np.array([len(turn) for turn in turns])
    means = np.add.reduceat(both, sizes.cumsum() - sizes) / sizes[:, None]
    means = np.repeat(means, sizes, axis=0)
    both -= (1 - BETWEEN_TURNS**0.5) * means
    both /= 2 * np.cosh(means[:, -1:] / 2)  # A round that is all but decided counts for less.
    seen, target = both[:, :-1], both[:, -1]
    judges = np.array([judge.get(name, 0) for name in names])
    curve = seen.T @ seen + RIDGE * np.eye(len(names))
    weights = np.linalg.solve(curve, seen.T @ target + RIDGE * judges)
    return dict(zip(names, weights.round(3).tolist(), strict=True))


def log_odds(example: Example, judge: Features) -> float:
    own, *others = (
        sum([judge.get(name, 0) * value for name, value in features.items()])
        for features in example.judged
    )
    return float(own - np.logaddexp.reduce(others))
