"""Makes this release's backup and names: `.venv/bin/python -m tests.data.make_release`."""

import os
import random
import tempfile
from importlib.metadata import version
from pathlib import Path

import django
import msgspec
from django.core.management import call_command

from tests.data.release_names import write_names
from tests.shipping.releases import MEMBER, PASSWORD


def play(party, moves):
    """Make legal moves until there are that many, or the match ends."""
    from games.engine.rivals import choose_move
    from games.play.match_state import Snapshot

    dice = random.Random(1)
    while party.match.is_playing and party.round.move_count < moves:
        snapshot, seat = Snapshot.of(party.match), party.view()["round"]["waiting"][0]
        rules = snapshot.match.rules
        move = choose_move(rules, rules.view(snapshot.state, seat), seat, "medium", dice)
        party.move(seat, msgspec.to_builtins(move))


def seat(users, game, **settings):
    from lobby.actions import rooms
    from tests.support.matches import Party

    party = Party.__new__(Party)  # Its own start would make new guests.
    party.users, party.sockets = users, {}
    party.room_id = rooms.create_room(users[0], game).id
    for user in users[1:]:
        rooms.join(party.room_id, user, user.name)
    for who in range(len(users)):
        party.connect(who)
    return party.start(**settings)


def fill_site():
    from django.test import Client

    from accounts.guests import create_guest
    from tests.support.members import create_member

    member = create_member(MEMBER, password=PASSWORD, email="nana@example.com")
    friend, guest = create_member("Μαρία"), create_guest("Bea 🎲")
    Client().force_login(guest, "django.contrib.auth.backends.ModelBackend")
    for users, game, settings, moves in (
        ([member, friend], "tile-rummy", {"target": None}, 1000),
        ([member, guest], "tile-rummy", {}, 12),
        ([member, guest], "big-red", {}, 12),
    ):
        party = seat(users, game, **settings)
        party.send(1, "say", text="Good luck!")
        play(party, moves)
        assert party.match.is_playing == (guest in users)
        for who in range(len(users)):
            party.disconnect(who)


def main():
    with tempfile.TemporaryDirectory() as folder:
        os.environ.update(
            DJANGO_SETTINGS_MODULE="config.settings",
            MELDHALL_DATA_DIR=folder,
            DATABASE_URL="",
            REDIS_URL="",
            SECRET_KEY="only-for-the-tests-of-meldhall",
        )
        django.setup()
        call_command("migrate", verbosity=0)
        fill_site()
        here, release = Path(__file__).parent, version("meldhall")
        call_command("backup", here / f"release-{release}.zip")
        write_names(here.parents[1], here / f"names-{release}.json")


if __name__ == "__main__":
    main()
