from games.models.lessons import FinishedLesson
from games.models.matches import STAND_IN, STRENGTH_NAMES, Heartbeat, Match, Occupant, Seat
from games.models.pace import DAY_SECONDS, Pace, pace_of
from games.models.puzzles import DailyPuzzle, PuzzleResult
from games.models.ratings import PROVISIONAL_MATCHES, Ladder, Rating, RatingChange
from games.models.rounds import (
    READABLE_FORMATS,
    ROUND_FORMAT,
    Move,
    Review,
    Round,
    Score,
    UnknownFormat,
)
from games.models.tallies import Tally

__all__ = [
    "DAY_SECONDS",
    "PROVISIONAL_MATCHES",
    "READABLE_FORMATS",
    "ROUND_FORMAT",
    "STAND_IN",
    "STRENGTH_NAMES",
    "DailyPuzzle",
    "FinishedLesson",
    "Heartbeat",
    "Ladder",
    "Match",
    "Move",
    "Occupant",
    "Pace",
    "PuzzleResult",
    "Rating",
    "RatingChange",
    "Review",
    "Round",
    "Score",
    "Seat",
    "Tally",
    "UnknownFormat",
    "pace_of",
]
