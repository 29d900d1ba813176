from playwright.async_api import expect

from tests.support.browser import PHONE, sit_down

IN_THE_ROOM = """
from datetime import timedelta
from accounts.models import User
from lobby.locked_room import locked_room
from lobby.models import Message, Room
from lobby.moderation import matches, people, rooms
room = Room.objects.latest("id")
ana, ben = [player.user for player in room.players.order_by("id")]
def talk(word, count):
    with locked_room(room.id) as locked:
        for n in range(count):
            Message.objects.create(room=room, author=ben, text=f"{word} {n}.")
        locked.changed = True
"""


async def test_chat_holds_still_for_a_reader_and_notices_come_one_at_a_time(server, person):
    ana, ben = await person(PHONE), await person()
    await sit_down(server, [ana, ben])
    server.shell(IN_THE_ROOM + 'talk("Early", 30); matches.pause(room.match, "Checking")')
    await ana.sees("paused the match", "#banners")
    await ana.press("Chat")
    await ana["#chat-scroll"].evaluate("(lines) => { lines.scrollTop = 60; }")
    read = ana["#messages li"].filter(has_text="Early 3.")
    was = await read.bounding_box()

    server.shell(
        IN_THE_ROOM
        + """
matches.resume(room.match, "All is well")
rooms.announce(room, "Restart at noon")
rooms.announce(room, "Play nicely")
talk("Late", 35)
people.mute(User.objects.create_superuser("Boss"), ben, "Flooding", timedelta(hours=1))
"""
    )
    await ana.sees("muted", "#messages")
    assert await read.bounding_box() == was
    await expect(ana["#banners .banner"]).to_have_text(["Moderator: Restart at noonOK"])
    await ana.press("OK")
    await expect(ana["#banners .banner"]).to_have_text(["Moderator: Play nicelyOK"])
    await ana.press("New messages")
    await expect(ana["#messages li"].last).to_be_in_viewport()
    await expect(ana["#chat-newest"]).to_be_hidden()

    await ben.press("Chat")
    await ben.sees("Flooding", "#no-chat")
    await expect(ben["#say"]).to_be_hidden()
    server.shell(IN_THE_ROOM + "people.lift(ana, ben.sanctions.get())")
    await expect(ben["#say"]).to_be_visible()
