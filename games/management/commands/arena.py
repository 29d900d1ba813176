"""`manage.py arena`: how often each computer player beats another."""

import os
import signal
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Iterator
from functools import partial
from math import ceil
from multiprocessing import Pool
from typing import Any, Final

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from games.engine.arena import Pairing, Tally, play_every_seat
from games.engine.catalogue import GAMES, fullest_games
from games.engine.rivals.players import PLAYERS, Player

DEFAULT_GAMES: Final = fullest_games()
DEFAULT_PAIRINGS: Final = (("medium", "easy"), ("hard", "medium"), ("hard", "greedy"))
USUAL_ROUNDS: Final = 2000
ROW: Final = "{:<12}{:<18}{:>6}{:>7}{:>6}{:>10}{:>16}{:>15}"


class Command(BaseCommand):
    help = "Play seeded rounds between computer players, and print their win rates."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "--game",
            nargs="+",
            choices=list(GAMES),
            default=DEFAULT_GAMES,
            help=f"games or their levels (default: {' '.join(DEFAULT_GAMES)})",
        )
        parser.add_argument(
            "--pairing",
            nargs="+",
            type=_two_players,
            default=DEFAULT_PAIRINGS,
            metavar="A:B",
            help=f"two of {', '.join(PLAYERS)}; greedy always lays the most tiles, "
            "and hoarder lays only to go out "
            f"(default: {' '.join(map(':'.join, DEFAULT_PAIRINGS))})",
        )
        parser.add_argument(
            "--seats", type=_positive, default=2, help="B fills all but one (default: %(default)s)"
        )
        parser.add_argument(
            "--rounds",
            type=_positive,
            help=f"rounds a pairing, a multiple of the seats (default: about {USUAL_ROUNDS})",
        )
        parser.add_argument(
            "--seed", type=int, default=0, help="the first deal's seed (default: %(default)s)"
        )
        parser.add_argument(
            "--processes",
            type=_positive,
            default=os.cpu_count() or 1,
            help="changes the speed and never the figures (default: one a core)",
        )

    def handle(self, *_args: Any, **options: Any) -> None:
        seats = options["seats"]
        rounds = options["rounds"] or ceil(USUAL_ROUNDS / seats) * seats
        _require_playable(options["game"], seats, rounds)
        seeds = range(options["seed"], options["seed"] + rounds // seats)
        heads = ("game", "pairing", "won", "drawn", "lost", "win rate", "95% interval")
        self.stdout.write(ROW.format(*heads, "turns a round"))
        for game_key in options["game"]:
            for players in options["pairing"]:
                pairing = Pairing(game_key, players[0], players[1], seats)
                tally = _play(pairing, seeds, options["processes"], quiet=not options["verbosity"])
                self.stdout.write(_row(pairing, tally))
                self.stdout.flush()
        how = "twice with seats swapped" if seats == 2 else f"from each of {seats} seats"
        self.stdout.write(
            f"Seeds {seeds[0]} to {seeds[-1]}, each played {how}. A drawn round counts as not won."
        )


def _require_playable(game_keys: list[str], seats: int, rounds: int) -> None:
    for game in map(GAMES.__getitem__, game_keys):
        if not game.fewest_seats <= seats <= game.most_seats:
            raise CommandError(
                f"--seats: {game.key} seats {game.fewest_seats} to {game.most_seats}"
            )
    if rounds % seats:
        multiple = "even" if seats == 2 else f"a multiple of {seats}"
        raise CommandError(
            f"--rounds: must be {multiple}, because each deal is played from every seat"
        )


def _play(pairing: Pairing, seeds: range, processes: int, *, quiet: bool) -> Tally:
    total = Tally()
    label = f"{pairing.game_key}, {pairing.player} v {pairing.opponent}"
    rounds = pairing.seats * len(seeds)
    with tqdm(desc=label, total=rounds, unit="round", leave=False, disable=quiet) as bar:
        for tally in _tallies(pairing, seeds, processes):
            total += tally
            bar.update(tally.rounds)
    return total


def _tallies(pairing: Pairing, seeds: range, processes: int) -> Iterator[Tally]:
    play = partial(play_every_seat, pairing)
    if processes == 1:
        yield from map(play, seeds)
        return
    # Only the parent hears Ctrl-C, and it stops the workers on its way out.
    with Pool(processes, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(play, seeds, chunksize=5)


def _row(pairing: Pairing, tally: Tally) -> str:
    low, high = tally.interval
    return ROW.format(
        pairing.game_key,
        f"{pairing.player} v {pairing.opponent}",
        tally.won,
        tally.drawn,
        tally.lost,
        f"{tally.win_rate:.1%}",
        f"{low:.1%}-{high:.1%}",
        f"{tally.turns / tally.rounds:.1f}",
    )


def _two_players(text: str) -> tuple[Player, Player]:
    player, _, opponent = text.partition(":")
    if player not in PLAYERS or opponent not in PLAYERS:
        raise ArgumentTypeError(f"name two of {', '.join(PLAYERS)}, as in hard:medium")
    return player, opponent


def _positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError("must be a whole number above 0")
    return int(text)
