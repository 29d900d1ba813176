"""Every write to a match. Each goes through `locked_match`."""

from games.actions.playing import (
    get_ready,
    let_lapse,
    make_move,
    make_rival_move,
    pause,
    resign,
    resume,
    set_kept,
    start_match,
    vote_to_finish,
)
from games.actions.refereeing import call_time, hold_for_organiser
from games.actions.seats import hand_over_seat, replace_with_rival, set_connected, set_left
from games.live.match_view import current_view
from games.play.finishing import unrated_because, will_be_rated

__all__ = [
    "call_time",
    "current_view",
    "get_ready",
    "hand_over_seat",
    "hold_for_organiser",
    "let_lapse",
    "make_move",
    "make_rival_move",
    "pause",
    "replace_with_rival",
    "resign",
    "resume",
    "set_connected",
    "set_kept",
    "set_left",
    "start_match",
    "unrated_because",
    "vote_to_finish",
    "will_be_rated",
]
