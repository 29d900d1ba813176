"""A table that plays real games, choosing each move from that seat's view as a rival would."""

import random
from typing import Final, Self

import msgspec

from config.ops.loadtest.seeding import Invitation
from config.ops.loadtest.server import Server
from config.ops.loadtest.tables import Message, Table
from games.engine.catalogue import GAMES
from games.engine.rivals import choose_move

VIEWS: Final = {game.family: game.view_type for game in GAMES.values()}
DICE: Final = random.Random(0)  # noqa: S311


class PlayingTable(Table):
    @property
    def view(self) -> Message:
        return self.seats[0].view

    @property
    def is_over(self) -> bool:
        return bool(self.view["status"] != "playing")

    async def sit(self, server: Server, invitation: Invitation) -> Self:
        await super().sit(server, invitation)
        await self.reaches(0)
        return self

    async def move(self) -> float:
        while True:
            await self.agrees()
            if self.view["round"]["outcome"]:
                await self.ask_for_the_next_deal()
                continue
            seat = self.seats[self.view["round"]["waiting"][0]]
            if (latency := await self.timed(seat, choose(seat.view))) is not None:
                return latency

    async def ask_for_the_next_deal(self) -> None:
        match, number = self.view["id"], self.view["round"]["number"]
        wish = {"type": "rematch" if self.is_over else "ready", "match": match, "round": number}
        for seat in self.seats:
            await self.ask(seat, wish)
        await self.until(lambda view: not view["round"]["outcome"])


def choose(view: Message) -> Message:
    current = view["round"]
    play = msgspec.convert(current["play"], VIEWS[view["family"]])
    return {
        "type": "move",
        "match": view["id"],
        "round": current["number"],
        "turn": current["turn"],
        "move": choose_move(GAMES[view["game"]], play, view["you"], "medium", DICE),
    }
