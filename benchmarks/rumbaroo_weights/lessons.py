"""The judge learns from how rounds end, and Expert from how the judge ranks each turn's moves."""

import numpy as np

from benchmarks.rumbaroo_weights.network import Network

HINDSIGHT = 0.5
"""The lambda of TD(lambda): how far a turn is judged by the result, not by the next turn."""
BETWEEN_TURNS = 0.05
"""How much a position's own chance counts, beside how it compares with others of its turn."""
JUDGES_BATCH, EXPERTS_BATCH = 256, 128


def verdicts(judge: Network, judged: np.ndarray) -> np.ndarray:
    """Each seat's chance. A seat's first feature says whether it is taken."""
    odds = np.exp(judge(judged)) * judged[..., 0]
    return odds / odds.sum(axis=1, keepdims=True)


def looking_back(judge: Network, made: np.ndarray, seats: int) -> np.ndarray:
    """For each move, a blend of the verdicts on later ones and of the round's result."""
    chances = verdicts(judge, made["judged"][:, :seats])
    targets = np.eye(seats, dtype=np.float32)[made["winner"]]
    goes_on = np.append(made["round"][1:] == made["round"][:-1], False)
    later = np.flatnonzero(~goes_on)
    while len(later := later[goes_on[later - 1]]):
        hindsight = HINDSIGHT * (1 - made["explored"][later, None])
        targets[later - 1] = hindsight * targets[later] + (1 - hindsight) * chances[later]
        later = later - 1
    return targets


def teach_the_judge(
    judge: Network, examples: np.ndarray, seats: int, rate: float, dice: np.random.Generator
) -> None:
    made = examples[examples["made"] == 1]
    targets = looking_back(judge, made, seats)
    for batch in np.array_split(dice.permutation(len(made)), len(made) // JUDGES_BATCH):
        judge.learn(verdicts(judge, made["judged"][batch, :seats]) - targets[batch], rate)


def teach_expert(
    expert: Network,
    judge: Network,
    examples: np.ndarray,
    seats: int,
    rate: float,
    dice: np.random.Generator,
) -> None:
    """The luck of the hidden hands is alike for all of a turn's moves, so it is taken out."""
    starts = np.flatnonzero(np.diff(examples["turn"], prepend=-1))
    sizes = np.diff(starts, append=len(examples))
    for batch in np.array_split(dice.permutation(len(starts)), len(starts) // EXPERTS_BATCH):
        counts = sizes[batch]
        firsts = counts.cumsum() - counts
        rows = np.repeat(starts[batch] - firsts, counts) + np.arange(counts.sum())
        chances = 1 / (1 + np.exp(-expert(examples["seen"][rows])))
        errors = chances - verdicts(judge, examples["judged"][rows, :seats])[:, 0]
        luck = np.repeat(np.add.reduceat(errors, firsts) / counts, counts)
        expert.learn((errors - (1 - BETWEEN_TURNS) * luck) * chances * (1 - chances), rate)
