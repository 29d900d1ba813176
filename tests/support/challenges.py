"""People who have played each other, and challenges between them."""

from games.engine.catalogue import GAMES
from lobby.actions.challenges import sending
from lobby.models import Room
from tests.support.records import members, play

DAY = 86400


def acquainted(*names):
    users = members(*(names or ("Ana", "Ben")))
    play(users, [9] + [0] * (len(users) - 1))
    return users


def challenge(sender, recipient, turn_seconds=DAY, game="tile-rummy"):
    terms = Room(game=game, turn_seconds=turn_seconds, target=GAMES[game].default_target)
    return sending.send(sender.id, recipient.id, terms)
