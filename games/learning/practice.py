"""One seat at the real table, with no room and no socket.

The server keeps nothing between moves: the page sends all that it has made since the start.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import wraps
from http import HTTPStatus
from typing import Any, Final

import msgspec
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from msgspec import Struct

from games.engine.events import Line
from games.engine.game import AnyGame, malformed
from games.engine.refusal import Refusal, gettext_noop
from games.live.match_view import LogEntry, RoundView
from games.live.refusal_words import translated

MOST_MOVES: Final = 8
"""More than any one turn takes."""


class Sitter(Struct):
    name: str
    face: str
    rival: str | None = None


@dataclass(frozen=True)
class Exercise:
    key: str
    """Names the draft that the browser keeps."""
    game: AnyGame
    state: Any
    seat: int
    seats: Sequence[Sitter]
    rules: dict[str, Any] = field(default_factory=dict)
    log: Sequence[Sequence[Line]] = ()
    """The lines of each move that led to `state`."""


@dataclass(frozen=True)
class Attempt:
    exercise: Exercise
    moves: tuple[Any, ...]
    state: Any
    log: tuple[Sequence[Line], ...] = ()

    @property
    def lines(self) -> tuple[Line, ...]:
        return tuple(line for lines in self.log for line in lines)

    @property
    def is_over(self) -> bool:
        """Whether the turn has ended, even if the next one is this seat's too."""
        game = self.exercise.game
        began, now = game.waiting(self.exercise.state), game.waiting(self.state)
        return self.exercise.seat not in now.seats or now.clock.turn != began.clock.turn

    def after(self, seat: int, move: Any) -> "Attempt":
        exercise = self.exercise
        step = exercise.game.apply(self.state, seat, move)
        lines = [event.told_to(exercise.seat) for event in step.events]
        moves = (*self.moves, move) if seat == exercise.seat else self.moves
        return Attempt(exercise, moves, step.state, (*self.log, lines))


class _Sent(Struct):
    moves: list[dict[str, Any]]


def practice_page(
    request: HttpRequest, template: str, exercise: Exercise, **context: object
) -> HttpResponse:
    shown = {
        "key": exercise.key,
        "game": exercise.game.key,
        "family": exercise.game.family,
        "rules": exercise.rules,
        "you": exercise.seat,
        "seats": exercise.seats,
        "round": starting_view(exercise),
    }
    page = {"exercise": msgspec.to_builtins(shown), "family": exercise.game.family}
    return render(request, template, page | context)


def starting_view(exercise: Exercise) -> RoundView:
    return _view(Attempt(exercise, (), exercise.state))


def read_attempt(request: HttpRequest, exercise: Exercise) -> Attempt:
    try:
        sent = msgspec.json.decode(request.body, type=_Sent)
    except (msgspec.DecodeError, UnicodeDecodeError, RecursionError) as error:
        raise malformed(error) from error
    attempt = Attempt(exercise, (), exercise.state)
    for count, move in enumerate(sent.moves):
        if attempt.is_over or count == MOST_MOVES:
            raise Refusal("turn_over", gettext_noop("That turn is over. Start it again."))
        attempt = attempt.after(exercise.seat, exercise.game.read_move(move))
    return attempt


def answer(attempt: Attempt, verdict: object = None) -> HttpResponse:
    return as_json({"round": _view(attempt), "is_over": attempt.is_over, "verdict": verdict})


def as_json(value: object, status: int = HTTPStatus.OK) -> HttpResponse:
    return HttpResponse(msgspec.json.encode(value), content_type="application/json", status=status)


def refusals_as_json(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def answering(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        try:
            response = view(request, *args, **kwargs)
        except Refusal as refusal:
            refused = {"code": refusal.code, "reason": translated(refusal)}
            response = as_json(refused, HTTPStatus.UNPROCESSABLE_ENTITY)
        if request.method == "POST":
            # Becoming a guest changes the token, and the page is not loaded again.
            response["X-CSRFToken"] = get_token(request)
        return response

    return answering


def _view(attempt: Attempt) -> RoundView:
    exercise, state = attempt.exercise, attempt.state
    game, log = exercise.game, (*exercise.log, *attempt.log)
    waiting = game.waiting(state)
    return RoundView(
        number=0,
        turn=waiting.clock.turn,
        waiting=waiting.seats,
        play=game.view(state, exercise.seat),
        log=[LogEntry(sequence, list(lines)) for sequence, lines in enumerate(log, 1)],
        outcome=game.outcome(state),
        seed_hash="",
        seed=None,
    )
