import json
from datetime import UTC, datetime
from zoneinfo import ZoneInfo

from playwright.async_api import expect

from games.engine.solver import best_lay
from tests.support.axe import audit
from tests.support.browser import PHONE, query
from tests.support.puzzles import ANOTHER, RACK, TABLE, TIDIEST


def zone_on_another_day():
    """Its date is not UTC's, and will not change for an hour."""
    hour = datetime.now(UTC).hour
    return "Etc/GMT-14" if hour >= 10 else "Etc/GMT+12"


async def test_the_daily_puzzle_is_solved_by_a_lay_other_than_the_solvers(server, person):
    zone = zone_on_another_day()
    today = datetime.now(ZoneInfo(zone)).date()
    sql = 'REPLACE INTO games_dailypuzzle (day, "table", rack, solution) VALUES (?, ?, ?, ?)'
    query(server, sql, str(today), *map(json.dumps, (TABLE, RACK, TIDIEST)))
    ana = await person(PHONE, timezone_id=zone)
    await ana.page.goto(f"{server.url}/puzzles/today/", wait_until="commit")
    await expect(ana.page).to_have_url(f"{server.url}/puzzles/{today}/")
    await ana.sees("At least 1 meld must change.", "#coach")
    await audit(ana)

    await ana.lay_out("B4", "G4")
    await ana.drag(ana.laid("R4"), ana.laid("G4"))
    await ana.drag(ana.laid("R8"), ana.laid("Y8"))
    laid = sorted(map(sorted, await ana.melds()))
    assert laid == sorted(map(sorted, ANOTHER))
    assert laid != sorted(map(sorted, best_lay(TABLE, RACK).table))
    await ana.press("Confirm")
    await ana.sees("You changed 2 melds, and it can be done with 1. Streak: 1 day.", "#coach")

    await ana.press("Share", "Copy")
    await ana.sees("Copied", "#result")
    shared = await ana["#result-text"].input_value()
    assert "Solved unaided" in shared
    assert shared.endswith(f"/puzzles/{today}/")
    await audit(ana)

    await ana.page.goto(f"{server.url}/puzzles/")
    await ana.sees("Streak: 1 day.")
    await expect(ana['[aria-current="date"]']).to_have_attribute("data-solved", "on-time")
    await audit(ana)


async def test_an_endless_puzzle_gives_its_solution_only_with_a_hint(server, ben):
    await ben.page.goto(f"{server.url}/puzzles/")
    await ben.tap(ben.page.get_by_role("link", name="Play Hard"))
    await ben.sees("· Hard", "#coach")
    rack = await ben.rack()
    async with ben.page.expect_response("**/hint/") as asked:
        await ben.press("Hint")
    assert sorted((await (await asked.value).json())["tiles"]) == sorted(rack)
    await expect(ben["#hint-label"]).to_have_text("Next")
