"""One real move over a socket, in any game and from any position."""

import json
from uuid import uuid4

from tests.support.visitor import next_message


async def make_a_move(sockets):
    """`sockets` are newly opened, in seat order. Every seat must see the move."""
    for socket in sockets:
        view = await next_message(socket, "match", _everyone_is_here)
        if view["you"] == view["round"]["waiting"][0]:
            mover, before = socket, view
    played, command_id = before["round"], uuid4().hex
    where = {"match": before["id"], "round": played["number"], "turn": played["turn"]}
    move = _plainest_move(played["play"])
    await mover.send(json.dumps({"type": "move", "id": command_id, "move": move, **where}))
    ack = await next_message(mover, "ack", lambda ack: ack["id"] == command_id)
    assert ack["version"] > before["version"]
    for socket in sockets:
        if socket is not mover:
            after = await next_message(socket, "match", lambda v: v["version"] >= ack["version"])
            assert after["round"]["log"] != played["log"]
    return before


def _everyone_is_here(view):
    return all(seat["presence"] == "here" for seat in view["seats"])


def _plainest_move(play):
    if "give" in play["choices"]:
        return {"do": "give", "tile": play["hand"][0]}
    return {"do": "keep" if "keep" in play["choices"] else "draw"}
