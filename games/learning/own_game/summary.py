"""One seat's tallies over a match's finished rounds, and the turns that mattered most."""

import time
from dataclasses import dataclass, field, replace
from functools import cached_property

import msgspec
from django.db.models import F

from games.engine.game import OtherPlay
from games.engine.tiles import COLOURS, NUMBER_OF, Tiles
from games.history.seal import open_rounds, sealed_numbers
from games.history.trend import Share, share_of
from games.models import Seat, Tally, UnknownFormat
from games.replays import reviews
from games.replays.counting import KEY_TURNS, KeyTurn


@dataclass(frozen=True)
class Moment:
    round_number: int
    turn: KeyTurn
    other_play: OtherPlay | None

    @property
    def rack(self) -> str:
        return _in_order(self.turn.rack)

    @property
    def played(self) -> str:
        return _in_order(self.turn.played)


@dataclass(frozen=True)
class Summary:
    seat: Seat
    tallies: dict[int, Tally]
    """By the round's number."""
    left_out: list[int]
    """The rounds that cannot be reviewed just now."""
    sealed: list[int] = field(default_factory=list)
    """Those that wait for other tables to finish the same deal."""

    @property
    def share(self) -> Share:
        return share_of(list(self.tallies.values()))

    @property
    def rounds(self) -> list[tuple[int, Share]]:
        return [(number, share_of([tally])) for number, tally in self.tallies.items()]

    @property
    def turns(self) -> int:
        return sum(tally.turns for tally in self.tallies.values())

    @property
    def lays(self) -> int:
        return sum(tally.lays for tally in self.tallies.values())

    @property
    def other_plays(self) -> list[tuple[OtherPlay, int]]:
        return [
            (play, sum(tally.other_plays.get(play.kind, 0) for tally in self.tallies.values()))
            for play in self.seat.match.rules.other_plays
        ]

    @cached_property
    def moments(self) -> list[Moment]:
        plays = {play.kind: play for play in self.seat.match.rules.other_plays}
        moments = [
            Moment(number, turn, plays.get(turn.kind))
            for number, tally in self.tallies.items()
            for turn in msgspec.convert(tally.key_turns, list[KeyTurn])
        ]
        return sorted(moments, key=lambda moment: moment.turn.weight, reverse=True)[:KEY_TURNS]

    def moment_after(self, round_number: int, move: int) -> Moment | None:
        listed = [(moment.round_number, moment.turn.move) for moment in self.moments]
        if (round_number, move) not in listed[:-1]:
            return None
        return self.moments[listed.index((round_number, move)) + 1]


def stored_summary(seat: Seat) -> Summary:
    """Of the rounds that have been counted already."""
    # The tallies are read first, so that a round which ends in between is among the sealed.
    stored = list(seat.tallies.order_by("round__number").annotate(number=F("round__number")))
    sealed = sealed_numbers(seat.match)
    tallies: dict[int, Tally] = {
        tally.number: tally for tally in stored if tally.number not in sealed
    }
    return Summary(seat, tallies, [], sealed)


def whole_summary(seat: Seat) -> Summary:
    """Counts what nobody has yet. If that takes long it raises `NotReady`, and keeps its work."""
    finished = open_rounds().filter(match=seat.match)
    give_up_at, left_out = time.monotonic() + reviews.WAIT_SECONDS, []
    for done, played in enumerate(finished.exclude(tallies__seat=seat)):
        if done and time.monotonic() > give_up_at:
            raise reviews.NotReady
        try:
            played.require_known_format()
            reviews.stored_tally(played, seat)
        except (UnknownFormat, reviews.Failed):
            left_out.append(played.number)
    return replace(stored_summary(seat), left_out=left_out)


def _in_order(tiles: Tiles) -> str:
    def place(tile: str) -> tuple[int, int, str]:
        colour = "".join(COLOURS).find(tile[0]) if tile in NUMBER_OF else len(COLOURS)
        return colour, NUMBER_OF.get(tile, 0), tile

    return " ".join(sorted(tiles, key=place))
