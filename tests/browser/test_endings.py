from tests.support.browser import sit_down
from tests.support.positions import tiles

POSITION = {"hands": [tiles("R6 R9 B1"), tiles("G1 Y5 B9")], "pool": tiles("Y1 Y3 G13")}


async def test_the_table_says_what_going_and_finishing_will_cost(server, ana, ben):
    await sit_down(server, [ana, ben], POSITION, turn_seconds=None)
    await ana.press("Draw")
    await ben.has_the_turn()
    link = ben.page.url
    await ben.page.goto(server.url)
    await ana.sees("A stand-in takes over in 5 minutes", "#note")
    await ben.page.goto(link)
    await ben.press("Menu", "Leave the match")
    await ben.sees("the others can finish without you")
    await ben.press("Leave")
    await ana.sees("has left. A stand-in plays.", "#note")
    await ana.press("Menu", "Finish early")
    await ana.sees("It ends at once. Nobody has scored, so it would count for nothing.")
    await ana.press("Finish")
    await ana.sees("The match ended with no result", "#panel")
    await ana.sees("Sign up to keep your matches", "#panel")
