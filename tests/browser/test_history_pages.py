"""History, a match, a profile and the leaderboard, empty and full, on a phone and a desktop."""

import json
from pathlib import Path

from playwright.async_api import expect

from tests.support.axe import audit

FITS = "document.documentElement.scrollWidth <= document.documentElement.clientWidth"
SEASON = f"""
import json, sys
sys.path.insert(0, {str(Path(__file__).parents[2])!r})
from django.test import Client
from accounts.guests import create_guest
from tests.support.records import *

users = members("Hana", "Bartholomew-Wolfeschlege", "Cyrus", "Delia")
for index in range(21):
    play(users[: 2 + index % 3], [(index * 7 + seat * 5) % 23 for seat in range(2 + index % 3)])
play([users[0], create_guest("Gus"), None], [0, 31, 0], "joey")
start(users[:2], "joey")
match = start(users, target=200)
for points in ([48, 0, 0, 0], [0, 0, 71, 0], [0, 39, 0, 0], [95, 0, 0, 0], [0, 0, 0, 22]):
    score_round(match, points)
end(match)
client = Client()
client.force_login(users[0])
print(json.dumps([client.session.session_key, str(match.pk)]))
"""


async def look_at(server, paths, *people):
    for path in paths:
        for someone in people:
            await someone.page.goto(server.url + path)
            await audit(someone)
            assert await someone.page.evaluate(FITS), path


async def test_the_pages_of_a_season(server, person, ana, ben):
    await look_at(server, ["/history/", "/leaderboard/?game=rumbaroo"], ana)
    session, match = json.loads(server.shell(SEASON))
    await look_at(server, ["/players/hana/"], ana)
    for someone in (ana, ben):
        cookie = {"name": "meldhall_session", "value": session, "url": server.url}
        await someone.page.context.add_cookies([cookie])
    paths = ["/players/hana/", "/leaderboard/", f"/matches/{match}/", "/history/"]
    await look_at(server, paths, ana, ben)

    await ana.tap(ana.page.get_by_role("link", name="Older"))
    await expect(ana[".entries .result"]).to_have_count(3)
    await ana["#opponent"].select_option(label="Gus (guest)")
    await ana.press("Filter")
    await expect(ana[".entries .result"]).to_have_text(["Lost"])
    await ana.tap(ana[".entries a"].last)
    await ana.press("Make a link")
    link = await ana[".share input"].input_value()
    await audit(ana)
    friend = await person()
    await friend.page.goto(link)
    await friend.sees("Gus")
    await ana.press("Withdraw the link")
    await expect(ana.button("Make a link")).to_be_visible()
