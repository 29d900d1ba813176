"""A judge who sees every hand, and learns from rounds between Hards who is likely to win."""

import random
from functools import lru_cache
from hashlib import sha256
from typing import NamedTuple

import numpy as np

from games.engine.rivals.rumbaroo.estimate import Features, hand_features
from games.engine.rivals.rumbaroo.moves import obvious_move, with_call
from games.engine.rivals.rumbaroo.outlook import Outlook
from games.engine.rivals.rumbaroo.players import planned_move
from games.engine.rivals.rumbaroo.position import Hand
from games.engine.rivals.rumbaroo.unseen import Unseen
from games.engine.rumbaroo.game import Rumbaroo
from games.engine.rumbaroo.state import State
from games.engine.rumbaroo.tiles import LEVELS, matches
from games.engine.solver import Solution, best_lay
from games.engine.solver.effort import GLANCE
from games.engine.table import Table
from games.engine.tiles import JOKER, NUMBER_OF, Tiles, without

HINDSIGHT = 0.5
"""The lambda of TD(lambda): how far a turn is judged by the result, not by the next turn."""
RIDGE = 4.0
STEPS = 60


class Watched(NamedTuple):
    names: list[str]
    turns: np.ndarray
    """By turn, seat and feature."""
    winner: int | None


def deal(seats: int, seed: int) -> tuple[Rumbaroo, State]:
    game = Rumbaroo(LEVELS[seed % len(LEVELS)])
    return game, game.deal(sha256(f"arena:{seed}".encode()).digest(), seats, seed // 3 % seats)


def after_hards_move(game: Rumbaroo, state: State) -> State:
    """Hard's own move, but sharing its solving with the judge."""
    seat = game.waiting(state).seats[0]
    outlook = Outlook(game.view(state, seat), seat, lay_for(state.table, state.held(seat)))
    move = with_call(outlook, obvious_move(outlook) or planned_move(outlook))
    return game.apply(state, seat, move).state


def watch(seats: int, seed: int) -> Watched:
    game, state = deal(seats, seed)
    rows: list[Features] = []
    while not state.outcome:
        if state.mob is None and state.drawn is None:
            rows += features_by_seat(game, state)
        state = after_hards_move(game, state)
    names = sorted(set().union(*rows))
    turns = matrix(rows, names).astype(np.float16).reshape(-1, seats, len(names))
    return Watched(names, turns, state.outcome.winner)


def features_by_seat(game: Rumbaroo, state: State) -> list[Features]:
    order, rows = state.going_round(state.turn), []
    for seat in range(len(order)):
        hand, features = hand_of(game.level.bag, state.table, state.held(seat))
        snapped = state.croc > 0 and seat == state.turn
        wait = order.index(seat) + len(order) * (state.skips[seat] + snapped)
        stuck, when = len(hand.stuck), "later" if wait else "now"
        follow_ups = sum([matches(tile, state.pile[-1], state.colour) for tile in hand.stuck])
        turn = {
            f"{when}, stuck {min(stuck, 4)}": 1,
            f"wait, stuck {min(stuck, 3)}": wait / len(order),
            f"follow-up {when}, stuck {min(stuck, 5)}": follow_ups > 0,
            f"follow-ups {when}": follow_ups > 1,
            f"all follow {when}": follow_ups == stuck > 1,
            f"way out {when}": len(hand.ready) >= 3 and stuck == follow_ups == 1,
            f"snapped at, stuck {min(stuck, 3)}": snapped,
        }
        rows.append(features | turn)
    return rows


def lay_for(table: Table, held: Tiles) -> Solution:
    return solved(table, tuple([tile for tile in held if tile in NUMBER_OF or tile == JOKER]))


@lru_cache(maxsize=64)
def solved(table: Table, rack: Tiles) -> Solution:
    return best_lay(table, rack, effort=GLANCE)


@lru_cache(maxsize=64)
def hand_of(bag: Tiles, table: Table, held: Tiles) -> tuple[Hand, Features]:
    lay = lay_for(table, held)
    hand = Hand(table, lay.laid, without(held, lay.laid), lay.table)
    return hand, hand_features(hand, Unseen(bag, sum(table, held), random.Random(0)))  # noqa: S311


def fit_the_judge(rounds: list[Watched]) -> Features:
    """Each seat's score is a weighted sum, and its chance is the softmax of the scores."""
    rounds = [watched for watched in rounds if watched.winner is not None]
    names = sorted(set().union(*(watched.names for watched in rounds)))
    lengths = np.array([len(watched.turns) for watched in rounds])
    ends, seats = lengths.cumsum(), rounds[0].turns.shape[1]
    seen = np.zeros((ends[-1], seats, len(names)), dtype=np.float32)
    for watched, end in zip(rounds, ends, strict=True):
        seen[end - len(watched.turns) : end, :, np.searchsorted(names, watched.names)] = (
            watched.turns
        )
    results = np.eye(seats, dtype=np.float32)[[watched.winner for watched in rounds]]
    flat, weights = seen.reshape(-1, len(names)), np.zeros(len(names), dtype=np.float32)
    for step in range(STEPS):
        chances = np.exp(flat @ weights).reshape(-1, seats)
        chances /= chances.sum(axis=1, keepdims=True)
        if step % 20 == 0:  # Newton's curvature is dear, and changes slowly.
            means = np.einsum("ts,tsf->tf", chances, seen)
            curve = (flat.T * chances.ravel()) @ flat - means.T @ means + RIDGE * np.eye(len(names))
        errors = looking_back(chances, results, ends, lengths) - chances
        weights += np.linalg.solve(curve, errors.ravel() @ flat - RIDGE * weights)
    return dict(zip(names, weights.tolist(), strict=True))


def looking_back(
    chances: np.ndarray, results: np.ndarray, ends: np.ndarray, lengths: np.ndarray
) -> np.ndarray:
    """For each turn, a blend of the chances in the turns after it and of the round's result."""
    targets = np.empty_like(chances)
    targets[ends - 1] = results
    for back in range(1, lengths.max()):
        later = ends[lengths > back] - back
        targets[later - 1] = HINDSIGHT * targets[later] + (1 - HINDSIGHT) * chances[later]
    return targets


def matrix(rows: list[Features], names: list[str]) -> np.ndarray:
    blank = dict.fromkeys(names, 0.0)
    return np.array([list((blank | row).values()) for row in rows], dtype=np.float32)
