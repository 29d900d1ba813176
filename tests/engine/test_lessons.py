"""Every lesson's own answer is legal and meets its goal, from a position that a bag can hold."""

import re
from collections import Counter

import pytest

from games.engine.catalogue import GAMES
from games.engine.lessons.lesson import DRAW, LEARNER, OPPONENT
from games.engine.rumbaroo.tiles import ACTION_NAMES, action_of
from games.engine.table import tiles_on
from games.engine.tile_rummy import BAG

LESSONS = [(game, lesson) for game in GAMES.values() for lesson in game.lessons]
each_lesson = pytest.mark.parametrize(
    ("game", "lesson"), LESSONS, ids=[f"{game.key}/{lesson.key}" for game, lesson in LESSONS]
)


def play(game, state, seat, moves):
    lines = []
    for move in moves:
        step = game.apply(state, seat, game.read_move(move))
        state = step.state
        lines += [event.told_to(LEARNER) for event in step.events]
    return state, lines


def each_task(game, lesson):
    state = game.read_state(lesson.position)
    for task in lesson.tasks:
        yield task, state
        state, _ = play(game, play(game, state, LEARNER, task.answer)[0], OPPONENT, task.reply)


@each_lesson
def test_its_own_answer_meets_each_goal(game, lesson):
    for task, state in each_task(game, lesson):
        assert set(task.points_at.split()) <= set(game.racks(state)[LEARNER])
        assert task.fault_in(play(game, state, LEARNER, task.answer)[1]) is None, task.title


@each_lesson
def test_merely_drawing_is_answered_unless_that_is_the_task(game, lesson):
    for task, state in each_task(game, lesson):
        if list(task.answer) != [DRAW]:
            assert task.fault_in(play(game, state, LEARNER, [DRAW])[1]), task.title


@each_lesson
def test_its_tiles_come_from_one_bag(game, lesson):
    state = game.read_state(lesson.position)
    places = [*game.racks(state), tiles_on(state.table), state.pool, getattr(state, "pile", ())]
    bag = game.level.bag if game.variant else BAG
    assert not Counter(tiles_on(places)) - Counter(bag)


@each_lesson
def test_it_names_no_colour_that_a_preference_changes(game, lesson):
    for task in lesson.tasks:
        words = " ".join([task.says, task.praise, *(need.otherwise for need in task.goal)])
        assert not re.search("green|yellow", words, re.IGNORECASE)


@pytest.mark.parametrize("key", ["tile-rummy", "joey"])
def test_the_first_lesson_is_a_whole_hand_that_the_learner_wins(key):
    game = GAMES[key]
    (_, start), *_, (task, state) = each_task(game, game.lessons[0])
    dealt = game.deal(bytes(32), 2, 0)
    assert list(map(len, game.racks(start))) == list(map(len, game.racks(dealt)))
    assert game.outcome(play(game, state, LEARNER, task.answer)[0]).winner == LEARNER


def test_each_action_tile_is_taught_in_the_level_that_brings_it():
    taught = set()
    for key in ("joey", "wallaby", "big-red"):
        taught |= {lesson.key for lesson in GAMES[key].lessons} & set(ACTION_NAMES)
        assert taught == set(map(action_of, GAMES[key].level.bag)) - {None}
