"""From results to places, with no database."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction


@dataclass(frozen=True)
class Result:
    """One entrant's part in one stage."""

    entrant_id: int
    stage: int
    table: int | None = None
    """Its number. A bye has none."""
    chair: int = 0
    points: int = 0
    won: bool = False
    forfeited: bool = False
    is_final: bool = False

    @property
    def is_bye(self) -> bool:
        return self.table is None


@dataclass(frozen=True)
class Score:
    """The figures are those of the stages. The final only orders its own players."""

    entrant_id: int
    place: int
    wins: int
    points: int
    played: int
    versus_same_tiles: float | None
    opponents_wins: int
    best_stage: int | None
    results: Mapping[int, Result]
    """By stage number, without the final."""
    final: Result | None

    @property
    def has_result(self) -> bool:
        return bool(self.results or self.final)


def bye(entrant_id: int, stage: int, results: Iterable[Result]) -> Result:
    """A win, with the average points of the stage's winners, rounded down."""
    winning = [one.points for one in results if one.stage == stage and one.won]
    return Result(entrant_id, stage, points=sum(winning) // max(len(winning), 1), won=True)


def rank(
    entrant_ids: Sequence[int],
    results: Sequence[Result],
    *,
    same_deals: bool,
    unseated: Collection[int] = (),
) -> list[Score]:
    """Best first. Those who are level on everything share a place, in the order given.

    The `unseated` come last, or a latecomer's 0 would beat everyone who played and lost points.
    """
    stages = [one for one in results if not one.is_final]
    finals = {one.entrant_id: one for one in results if one.is_final}
    own: dict[int, dict[int, Result]] = defaultdict(dict)
    tables: dict[tuple[int, int | None], list[Result]] = defaultdict(list)
    for one in stages:
        own[one.entrant_id][one.stage] = one
        if not one.is_bye:
            tables[one.stage, one.table].append(one)
    wins = {entrant: sum(one.won for one in theirs.values()) for entrant, theirs in own.items()}
    versus = _versus_same_tiles(tables.values()) if same_deals else {}

    def score(entrant: int) -> Score:
        theirs = own[entrant].values()
        met = (
            other.entrant_id for one in theirs for other in tables.get((one.stage, one.table), ())
        )
        return Score(
            entrant_id=entrant,
            place=0,
            wins=wins.get(entrant, 0),
            points=sum(one.points for one in theirs),
            played=len(theirs),
            versus_same_tiles=float(versus[entrant]) if entrant in versus else None,
            opponents_wins=sum(wins[other] for other in met if other != entrant),
            best_stage=max((one.points for one in theirs), default=None),
            results=dict(sorted(own[entrant].items())),
            final=finals.get(entrant),
        )

    def merit(row: Score) -> tuple[object, ...]:
        return row.entrant_id not in unseated, *_merit(row)

    ranked: list[Score] = []
    for number, row in enumerate(sorted(map(score, entrant_ids), key=merit, reverse=True), 1):
        is_level = ranked and merit(ranked[-1]) == merit(row)
        ranked.append(replace(row, place=ranked[-1].place if is_level else number))
    return ranked


def _merit(score: Score) -> tuple[object, ...]:
    final = score.final
    return (
        (final.won, not final.forfeited, final.points) if final else (),
        score.wins,
        score.points,
        score.versus_same_tiles or 0,
        score.opponents_wins,
        score.best_stage or 0,
    )


def _versus_same_tiles(tables: Iterable[Sequence[Result]]) -> dict[int, Fraction]:
    """In fractions, so that equal sums are a tie. A stand-in's play is no measure of anyone."""
    holders: dict[tuple[int, int, int], list[Result]] = defaultdict(list)
    for table in tables:
        for one in table:
            if not one.forfeited:
                holders[one.stage, len(table), one.chair].append(one)
    versus: dict[int, Fraction] = defaultdict(Fraction)
    for alike in holders.values():
        total = sum(one.points for one in alike)
        for one in alike if len(alike) > 1 else ():
            versus[one.entrant_id] += one.points - Fraction(total - one.points, len(alike) - 1)
    return versus
