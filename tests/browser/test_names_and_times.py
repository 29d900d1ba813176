from playwright.async_api import expect

from tests.support.browser import DESKTOP, PHONE, newest_match, query, sit_down

LONG = "Samantha Featherstonehau"
EVENING = "2031-03-05 02:30:00"
MUTE = f"""
from lobby.models import Player, Sanction
user = Player.objects.order_by("id").last().user
Sanction.objects.create(user=user, kind="mute", reason="Loud", until="{EVENING}Z")
"""


async def test_namesakes_are_numbered_and_times_are_the_readers_own(server, person):
    ana = await person(PHONE, timezone_id="America/Los_Angeles", locale="en-US")
    ben = await person(DESKTOP)
    cy = await person(DESKTOP, timezone_id="Asia/Tokyo", locale="en-GB")
    await sit_down(server, [ana, ben, cy])
    match_id = newest_match(server)[0]
    rename = "UPDATE games_seat SET own_name = ? WHERE match_id = ? AND number > 0"
    query(server, rename, LONG, match_id)
    await ana.page.reload()
    await expect(ana['[data-seat="2"] .name-number']).to_have_text("(2)")
    await expect(ana['[data-seat="2"] .name-number']).to_be_in_viewport(ratio=1)

    server.shell(MUTE)
    await cy.tap(cy["#open-chat"])
    await cy.press("Hello")
    await cy.sees("until 5 Mar 2031, 11:30 GMT+9: Loud", "#toast")

    query(server, "UPDATE games_match SET started_at = ? WHERE id = ?", EVENING, match_id)
    for reader, day in ((ana, "Mar 4, 2031"), (cy, "5 Mar 2031")):
        await reader.page.goto(f"{server.url}/history/")
        await reader.tap(reader['main a[href^="/matches/"]:not(.button)'].first)
        await expect(reader["time"].first).to_have_text(day)
        await expect(reader.page).to_have_title(f"Tile Rummy · {day} · Meldhall")
    # Other tests look for the match that started last.
    query(server, "UPDATE games_match SET started_at = '2001-01-01 00:00' WHERE id = ?", match_id)
