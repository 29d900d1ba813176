"""The standings, for a spreadsheet."""

import csv
import io
from typing import Final

import regex
from django.utils.dates import MONTHS_3
from django.utils.translation import gettext as _

from lobby.events.standings import Result, Standing, standings_of
from lobby.models.events import Entrant, Event

_ENGLISH_MONTHS: Final = "jan feb mar apr may jun jul aug sep oct nov dec"
_MISREAD: Final = regex.compile(r"[^\p{L}\p{So}]|(?:true|false)$", regex.IGNORECASE)
_WORD_AND_NUMBER: Final = regex.compile(r"(\p{L}+)[ ./-]*\d")
# Where semicolons divide cells, a spreadsheet starts a new one in the middle of a name.
_FORMULA_WITHIN: Final = regex.compile(r"(?<=;)(?=[\s\"]*[=+@-])")

Cell = str | int | float | None


def csv_of(event: Event) -> bytes:
    """In UTF-8 with a byte-order mark, without which Excel garbles any accent."""
    started = event.stages.filter(started_at__isnull=False).values_list("number", "is_final")
    stages = dict(started)
    text = io.StringIO()
    sheet = csv.writer(text)
    sheet.writerow(_headings(event, stages))
    sheet.writerows(_row(event, stages, standing) for standing in standings_of(event))
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """With an apostrophe before whatever would be read as a formula, a number or a date."""
    name = _FORMULA_WITHIN.sub("'", name)
    months = (*_ENGLISH_MONTHS.split(), *(str(month).casefold() for month in MONTHS_3.values()))
    numbered = _WORD_AND_NUMBER.match(name)
    is_date = numbered and numbered[1].casefold().startswith(months)
    return f"'{name}" if is_date or _MISREAD.match(name) else name


def _headings(event: Event, stages: dict[int, bool]) -> list[str]:
    headings = [_("Place"), _("Name"), _("Wins"), _("Points"), _("Played")]
    if event.same_deals:
        headings.append(_("Against the same tiles"))
    headings += [_("Opponents' wins"), _("Best stage")]
    for number, is_final in stages.items():
        if is_final:
            headings += [_("Final: table"), _("Final: result"), _("Final: points")]
        else:
            names = (
                _("Stage %(number)d: table"),
                _("Stage %(number)d: result"),
                _("Stage %(number)d: points"),
            )
            headings += [name % {"number": number} for name in names]
    return [*headings, _("Withdrawn")]


def _row(event: Event, stages: dict[int, bool], standing: Standing) -> list[Cell]:
    cells: list[Cell] = [standing.place, as_text(standing.name)]
    cells += [standing.wins, standing.points, standing.played]
    if event.same_deals:
        versus = standing.versus_same_tiles
        cells.append(None if versus is None else round(versus, 2))
    cells += [standing.opponents_wins, standing.best_stage]
    for number, is_final in stages.items():
        result = standing.final if is_final else standing.results.get(number)
        cells += [result.table, _outcome(result), result.points] if result else [None] * 3
    return [*cells, _("Yes") if standing.entrant.state == Entrant.State.WITHDRAWN else None]


def _outcome(result: Result) -> str:
    if result.is_bye:
        return _("Bye")
    if result.forfeited:
        return _("Forfeited")
    return _("Won") if result.won else _("Lost")
