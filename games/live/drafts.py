"""Relaying a player's rearranging of the table as it happens. Nothing here is stored.

A draft holds only tiles that everyone can see already, and a count of the rack tiles in use.
"""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Final
from uuid import UUID

import msgspec
from msgspec import Struct

from games.engine.refusal import Refusal, gettext_noop
from games.engine.table import Table, tiles_on
from games.live.match_commands import Counter

INTERVAL_SECONDS: Final = 0.2


class ShowDraft(Struct, frozen=True, tag="draft"):
    match: UUID
    round: Counter
    turn: Counter
    table: Table
    in_use: Counter


class SeenDraft(ShowDraft, frozen=True, tag="draft"):
    seat: int


class _Play(Struct):
    table: Table
    counts: tuple[int, ...]
    choices: tuple[str, ...]


class _Round(Struct):
    number: int
    turn: int
    waiting: tuple[int, ...]
    play: _Play


class _View(Struct):
    id: UUID
    you: int | None
    round: _Round


def check(draft: ShowDraft, last_view: str | None) -> SeenDraft:
    """Hold `draft` to the view that its sender was last sent, which needs no database."""
    view = msgspec.json.decode(last_view, type=_View) if last_view else None
    if (
        view is None
        or (draft.match, draft.round, draft.turn) != (view.id, view.round.number, view.round.turn)
        or view.you is None
        or view.you not in view.round.waiting
        or "lay" not in view.round.play.choices
    ):
        raise Refusal("stale", gettext_noop("That draft is not of a turn on which you can lay."))
    play = view.round.play
    same_tiles = sorted(tiles_on(draft.table)) == sorted(tiles_on(play.table))
    if not (same_tiles and all(draft.table)) or draft.in_use > play.counts[view.you]:
        raise Refusal("bad_draft", gettext_noop("A draft holds the table's tiles, and no others."))
    return SeenDraft(draft.match, draft.round, draft.turn, draft.table, draft.in_use, view.you)


class Throttle:
    """Sends at most one draft in each interval, and always the last."""

    def __init__(self, send: Callable[[SeenDraft], Awaitable[None]]) -> None:
        self._send = send
        self._latest: SeenDraft | None = None
        self._task: asyncio.Task[None] | None = None

    def offer(self, draft: SeenDraft) -> None:
        self._latest = draft
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain())

    def close(self) -> None:
        if self._task:
            self._task.cancel()

    async def _drain(self) -> None:
        while self._latest:
            draft, self._latest = self._latest, None
            await self._send(draft)
            await asyncio.sleep(INTERVAL_SECONDS)
