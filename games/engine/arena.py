"""Seeded rounds between computer players, and what they add up to."""

import random
from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from math import sqrt
from typing import Final

from games.engine.catalogue import GAMES
from games.engine.chance import first_starter
from games.engine.game import replaced
from games.engine.rivals.players import Player, choose_move

Z_95: Final = 1.96


@dataclass(frozen=True)
class Pairing:
    game_key: str
    player: Player
    opponent: Player
    seats: int = 2
    """The opponent fills all but one."""


@dataclass(frozen=True)
class Round:
    winner: int | None
    turns: int


@dataclass(frozen=True)
class Tally:
    """From the side of a pairing's first player."""

    won: int = 0
    drawn: int = 0
    lost: int = 0
    turns: int = 0

    def __add__(self, other: "Tally") -> "Tally":
        return Tally(
            self.won + other.won,
            self.drawn + other.drawn,
            self.lost + other.lost,
            self.turns + other.turns,
        )

    @property
    def rounds(self) -> int:
        return self.won + self.drawn + self.lost

    @property
    def win_rate(self) -> float:
        """A drawn round counts as played and not won."""
        return self.won / self.rounds

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval. Swapping seats cancels luck, so it errs on the wide side."""
        rate, pull = self.win_rate, Z_95**2 / self.rounds
        reach = sqrt(pull * rate * (1 - rate) + pull**2 / 4)
        low, high = ((rate + pull / 2 + side) / (1 + pull) for side in (-reach, reach))
        return max(low, 0), min(high, 1)


def play_round(game_key: str, players: Sequence[Player], seed: int) -> Round:
    game = GAMES[game_key]
    deal = sha256(f"arena:{seed}".encode()).digest()
    dice = random.Random(deal)  # noqa: S311 - It has to repeat, and guards no secret.
    state = game.deal(deal, len(players), first_starter(deal, len(players)))
    while not (outcome := game.outcome(state)):
        seat = game.waiting(state).seats[0]
        move = choose_move(game, game.view(state, seat), seat, players[seat], dice)
        state = game.apply(state, seat, move).state
    return Round(outcome.winner, game.waiting(state).clock.turn)


def play_every_seat(pairing: Pairing, seed: int) -> Tally:
    """One deal played once for each seat, so that the player gets each hand and starts once."""
    tally = Tally()
    for seat in range(pairing.seats):
        seating = replaced((pairing.opponent,) * pairing.seats, seat, pairing.player)
        played = play_round(pairing.game_key, seating, seed)
        tally += Tally(
            won=int(played.winner == seat),
            drawn=int(played.winner is None),
            lost=int(played.winner not in (seat, None)),
            turns=played.turns,
        )
    return tally
