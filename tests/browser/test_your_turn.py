import asyncio
import json
import re
from uuid import UUID, uuid4

from playwright.async_api import expect

from games.models.pace import DAY
from tests.support.axe import audit
from tests.support.browser import PHONE, deal_to_guests, newest_match, open_table, store_position
from tests.support.positions import tiles
from tests.support.visitor import Visitor, next_message

POSITION = {
    "hands": [tiles("R10 R11 R12"), tiles("G1 Y5 B9"), tiles("G2 Y7 B4")],
    "pool": tiles("Y1 Y3 R13 B2 B3 G8"),
}
FOR_TWO = {**POSITION, "hands": POSITION["hands"][:2]}
BADGE = "navigator.setAppBadge = async (count) => { window.badge = count; }"
HIDE = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
}"""


async def command(guest, room, kind, **fields):
    async with guest.socket(room) as socket:
        if kind == "move":
            view = await next_message(socket, "match")
            now = view["round"]
            fields |= {"match": view["id"], "round": now["number"], "turn": now["turn"]}
        frame = {"type": kind, "id": uuid4().hex, **fields}
        await socket.send(json.dumps(frame))
        answer = {}
        while answer.get("id") != frame["id"]:
            answer = json.loads(await socket.recv())
        assert answer["type"] == "ack", answer


async def draw(room, *guests):
    for guest in guests:
        await command(guest, room, "move", move={"do": "draw"})


async def test_the_home_page_lists_turns_and_one_tap_leads_through_them(server, ana):
    host = Visitor(server, f"http://127.0.0.1:{server.port}")
    own, rooms = Visitor(server, host.origin), []
    for days in (3, 1):
        rooms.append(room := host.open_room())
        own.join(room, "Ana")
        await command(host, room, "configure", turn_seconds=days * DAY)
        await command(host, room, "start")
        store_position(server, FOR_TWO)
        await draw(room, host)
    await ana.page.add_init_script(BADGE)
    await ana.page.context.add_cookies(
        [{"name": name, "value": one.value, "url": server.url} for name, one in own.cookies.items()]
    )
    await ana.page.goto(server.url)
    await expect(ana[".is-awaited .day-status"]).to_have_text(["24 hours left", "3 days left"])
    await audit(ana)
    await ana.tap(ana[".is-awaited a"].first)
    for room, count, way_on in [(rooms[1], 2, "Next match (1)"), (rooms[0], 1, "Home page")]:
        await expect(ana.page).to_have_url(server.url + room)
        await ana.has_the_turn()
        await expect(ana.page).to_have_title(re.compile(rf"^\({count}\) ● Your turn"))
        assert await ana.page.evaluate("badge") == count
        await ana.press("Draw")
        await expect(ana["#way-on"]).to_have_text(way_on)
        await ana.tap(ana["#way-on"])
    await ana.sees("Waiting for others", "#your-turn")
    await expect(ana.page).to_have_title(re.compile("^Tile games"))
    await draw(rooms[0], host)
    await ana.page.evaluate(HIDE, False)
    await expect(ana[".is-awaited a"]).to_have_attribute("href", rooms[0])
    await expect(ana.page).to_have_title(re.compile(r"^\(1\) Tile games"))
    assert await ana.page.evaluate("badge") == 1


async def test_a_recap_crosses_a_rounds_end_and_is_shown_once(server, person):
    room, (ana, ben, cy) = await deal_to_guests(server, 3, turn_seconds=DAY, target=200)
    store_position(server, {**POSITION, "pool": tiles("R13 Y1 Y3 B2 B3 G8")})
    await draw(room, ana, ben, cy)
    await command(ana, room, "move", move={"do": "lay", "table": [tiles("R10 R11 R12 R13")]})
    phone = await person(PHONE)
    await phone.page.clock.install(time=0)
    await phone.page.clock.pause_at(3600)
    await open_table(server, room, [phone], [ben])
    await phone.sees("Since you last looked", "#prompt")
    await phone.page.clock.run_for(1500)
    await phone.sees("Move 1 of 2", "#prompt")
    await expect(phone["#spoken"]).to_contain_text("drew a tile")
    await phone.page.keyboard.press("ArrowLeft")
    await phone.page.clock.resume()
    await phone.sees("Since you last looked", "#prompt")
    await audit(phone)
    await phone.press("Next")
    await phone.press("Skip")
    assert await phone.table() == "R10 R11 R12 R13"
    await phone.sees("wins round 1", "#panel")
    await phone.page.reload()
    await phone.sees("wins round 1", "#panel")
    await expect(phone['[data-standing="2"] .tile']).to_have_count(4)
    await phone.press("Next round")
    await expect(phone["#slots .tile"]).to_have_count(14)
    async with asyncio.timeout(15):
        while json.loads(ben.get(f"/matches/{UUID(newest_match(server)[0])}/recap/").body)[
            "frames"
        ]:
            await phone.page.evaluate("new Promise(requestAnimationFrame)")
    other = await person()
    await open_table(server, room, [other], [ben])
    await other.sees("Round 2 was dealt", "#news")
    await expect(other["#recap"]).to_have_count(0)


async def test_the_winner_and_a_spectator_see_the_result_before_the_next_deal(server, ana, ben):
    room, guests = await deal_to_guests(server, 2, turn_seconds=DAY, target=200)
    store_position(server, FOR_TWO)
    await open_table(server, room, [ana], guests[:1])
    await ben.page.goto(server.url + room)
    await ben["#name"].fill("Wyn")
    await ben.press("Watch")
    await ben.sees("No melds yet")
    await ana.lay_out("R10", "R11", "R12")
    await ana.press("Confirm")
    await ana.sees("You win round 1!", "#panel")
    await ben.sees("wins round 1", "#panel")
    await expect(ana["#panel .tile"]).to_have_count(3)
    await expect(ben["#panel .tile"]).to_have_count(0)
    for someone in (ana, ben):
        assert await someone.table() == "R10 R11 R12"
        await someone.press("Next round")
        await someone.sees("Round 2 was dealt", "#news")


async def test_a_hidden_tab_has_not_looked_and_a_recap_keeps_the_plan(server, ana):
    room, (own, ben, cy) = await deal_to_guests(server, 3, turn_seconds=DAY)
    store_position(server, POSITION)
    await open_table(server, room, [ana], [own])
    await ana.press("Draw")
    await expect(ana["#way-on"]).to_be_visible()
    await ana.lay_out("R10", "R11", "R12")
    await ana.page.evaluate(HIDE, True)
    await draw(room, ben, cy)
    await expect(ana.page).to_have_title(re.compile("Your turn"))
    await ana.page.clock.install(time=0)
    await ana.page.clock.pause_at(3600)
    await ana.page.evaluate(HIDE, False)
    await ana.sees("Move 1 of 2", "#prompt")
    await ana.page.keyboard.press("d")
    await ana.press("Skip")
    await ana.has_the_turn()
    await ana.press("Lay it out")
    assert (await ana.table(), await ana.rack()) == ("R10 R11 R12", ["Y1"])
