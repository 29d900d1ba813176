"""Whatever a command holds, it is carried out or refused: it never fails."""

import json
import random
from contextlib import suppress

import msgspec
import pytest
from django.db import DataError, IntegrityError, OperationalError, connection, transaction

from games.engine.catalogue import GAMES
from games.engine.refusal import Refusal
from games.models import Move
from lobby.live import protocol
from lobby.live.passing_errors import may_pass
from tests.support.matches import Party
from tests.support.random_play import random_move

pytestmark = pytest.mark.django_db

TEXTS = ["", " ", "\0", "a\0b", "\ud800", "%s %(x)s {0}", "<b>", "\u202e", "é" * 400, "R7", "easy"]
NUMBERS = [0, 1, 2, -1, 60, 100, 2**15, 2**31, 2**63, -(2**63) - 1, 10**30]
ANYTHING = [*TEXTS, *NUMBERS, None, True, False, 1.5, [], [[]], [0, 10**30], {}, {"\0": "\0"}]
CHOICES = ("colour", "target", "number", "tuck", "steal", "hit", "at", "call", "\0")


def odd_value(dice, annotation):
    """Mostly of the right type, or few commands would get past being read."""
    name = str(annotation)
    kinds = [("bool", [True, False]), ("int", NUMBERS), ("str", TEXTS), ("easy", ["easy"])]
    fitting = next((values for word, values in kinds if word in name), ANYTHING)
    return dice.choice(fitting if dice.random() < 0.85 else ANYTHING)


@pytest.mark.parametrize("playing", [False, True])
@pytest.mark.parametrize("command", [*protocol.MATCH_ACTIONS, *protocol.ROOM_ACTIONS], ids=str)
def test_no_command_fails(command, playing):
    dice = random.Random(f"{command} {playing}")
    party = Party(2, "big-red", members=playing)
    if playing:
        party.start()
    fields = [one for one in msgspec.structs.fields(command) if one.name not in {"id", "match"}]
    answers = []
    for _ in range(30 if fields else 2):
        named = [one for one in fields if one.required or dice.random() < 0.4]
        values = {one.name: odd_value(dice, one.type) for one in named}
        with transaction.atomic():
            try:
                answers.append(
                    party.send(dice.choice([0, 0, 1]), command.__struct_config__.tag, **values)
                )
            except Refusal as refusal:
                answers.append(protocol.refuse(None, refusal))
            transaction.set_rollback(True)
    assert all(json.loads(msgspec.json.encode(answer))["type"] for answer in answers)


@pytest.mark.parametrize("game", GAMES)
def test_a_choice_that_a_move_does_not_need_is_never_stored_unchecked(game):
    dice, party, rules = random.Random(game), Party(2, game).start(), GAMES[game]
    for _ in range(60):
        state = rules.read_state(party.round.state)
        if rules.outcome(state):
            break
        seat = rules.waiting(state).seats[0]
        move = msgspec.to_builtins(random_move(rules, rules.view(state, seat), seat, dice))
        extra = {dice.choice(CHOICES): dice.choice(["\0", 10**30, [0, 10**30]])}
        with suppress(Refusal):
            party.move(seat, {**extra, **move})
    stored = json.dumps(list(Move.objects.values_list("body", flat=True)))
    assert Move.objects.count() > 10
    assert "\\u0000" not in stored
    assert str(10**30) not in stored


def test_a_discard_with_an_unused_odd_colour_counts():
    position = {"hands": [["G9", "R1", "R2"], ["B1"]], "pile": ["G3"], "pool": ["Y1"]}
    party = Party(2, "joey").start(position)
    party.move(0, {"do": "discard", "tile": "G9", "colour": "\0"})
    assert Move.objects.get().body == {"do": "discard", "tile": "G9"}


def test_only_an_error_that_may_pass_asks_for_a_resend():
    with pytest.raises(Exception, match="nowhere") as lasting, transaction.atomic():
        connection.cursor().execute("SELECT 1 FROM nowhere")
    errors = [OperationalError(), DataError(), IntegrityError(), ValueError(), lasting.value]
    assert [may_pass(error) for error in errors] == [True, False, False, False, False]
