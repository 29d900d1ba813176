"""A family's lessons in order, and each of their tasks as an exercise."""

from collections.abc import Iterable
from dataclasses import dataclass

from games.engine.catalogue import levels_of
from games.engine.game import AnyGame
from games.engine.lessons.lesson import LEARNER, OPPONENT, Lesson, Task, Written
from games.learning.practice import Attempt, Exercise, Sitter
from games.models.matches import RIVAL_NAMES

TEACHER = Sitter(RIVAL_NAMES[0], "robot-0")


@dataclass(frozen=True)
class Listed:
    game: AnyGame
    lesson: Lesson

    @property
    def name(self) -> str:
        return f"{self.game.family}/{self.lesson.key}"

    def exercise(self, place: int, face: str = "") -> Exercise:
        """The task at `place`, after the lesson's own answers to those before it."""
        seats = (Sitter("", face), TEACHER)
        start = self.game.read_state(self.lesson.position)
        played = Attempt(Exercise(self.name, self.game, start, LEARNER, seats), (), start)
        for task in self.lesson.tasks[:place]:
            played = with_reply(with_answer(played, task), task)
        return Exercise(self.name, self.game, played.state, LEARNER, seats, log=played.log)


def course_of(family: str) -> list[Listed]:
    return [Listed(game, lesson) for game in levels_of(family) for lesson in game.lessons]


def with_answer(attempt: Attempt, task: Task) -> Attempt:
    return _after(attempt, LEARNER, task.answer)


def with_reply(attempt: Attempt, task: Task) -> Attempt:
    return _after(attempt, OPPONENT, task.reply)


def _after(attempt: Attempt, seat: int, moves: Iterable[Written]) -> Attempt:
    for move in moves:
        attempt = attempt.after(seat, attempt.exercise.game.read_move(move))
    return attempt
