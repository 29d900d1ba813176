"""Every write to an event. Each goes through `locked_event`, and is harmless when sent twice."""

from lobby.events.actions.creating import create, run_again
from lobby.events.actions.entering import admit, join, leave, withdraw, withdraw_everywhere
from lobby.events.actions.organisers import announce, relieve_banned, share_role
from lobby.events.actions.refereeing import call_time, close, enter_result, finish, set_paused
from lobby.events.actions.stages import draw_stage, start_stage, swap

__all__ = [
    "admit",
    "announce",
    "call_time",
    "close",
    "create",
    "draw_stage",
    "enter_result",
    "finish",
    "join",
    "leave",
    "relieve_banned",
    "run_again",
    "set_paused",
    "share_role",
    "start_stage",
    "swap",
    "withdraw",
    "withdraw_everywhere",
]
