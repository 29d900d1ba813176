"""A person at a real browser, who plays with a finger or a mouse."""

import asyncio
import json
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import msgspec
from playwright.async_api import expect

from tests.support.positions import build_state
from tests.support.visitor import Visitor, next_message

PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
SIDEWAYS = {**PHONE, "viewport": {"width": 844, "height": 390}}
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
FACES = "tiles => tiles.map((tile) => tile.dataset.face)"


class Person:
    def __init__(self, page, *, touch):
        self.page, self.touch = page, touch
        self.problems = []
        page.on("pageerror", lambda error: self.problems.append(str(error)))
        page.on("console", self._note)
        page.on("request", self._note_host)
        self._site = None

    def _note_host(self, request):
        host = urlsplit(request.url).netloc
        self._site = self._site or host
        if host and host != self._site:
            self.problems.append(f"A request went to {host}")

    def _note(self, message):
        if message.type == "error":
            self.problems.append(message.text)

    def __getitem__(self, selector):
        return self.page.locator(selector)

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def held(self, face):
        return self[f'#slots [data-face="{face}"]'].first

    def laid(self, face, meld=None):
        within = "#melds" if meld is None else f'[data-meld="{meld}"]'
        return self[f'{within} [data-face="{face}"]'].first

    async def rack(self):
        return await self["#slots .tile"].evaluate_all(FACES)

    async def slots(self):
        return await self["#slots > *"].evaluate_all(FACES)

    async def melds(self):
        """In the table's own order, wherever each lies on this player's felt."""
        return await self["#melds .meld"].evaluate_all(
            "melds => melds.sort((a, b) => a.dataset.meld - b.dataset.meld)"
            f".map((meld) => ({FACES})([...meld.querySelectorAll('.tile')]))"
        )

    async def table(self):
        return " | ".join(" ".join(meld) for meld in await self.melds())

    async def tap(self, *targets):
        for target in targets:
            await (target.tap() if self.touch else target.click())

    async def press(self, *names):
        await self.tap(*map(self.button, names))

    async def lay_out(self, *faces):
        """Tap these rack tiles, then the place for a new meld."""
        for face in faces:
            await self.tap(self[f'#slots [data-face="{face}"][aria-pressed="false"]'].first)
        await self.tap(self["#new-meld"])

    async def drag(self, source, target, *, hold=False):
        for end in (source, target):
            await end.evaluate("(element) => element.scrollIntoView({block: 'center'})")
        (x, y), (to_x, to_y) = await middle(source), await middle(target)
        path = [(x + (to_x - x) * step / 4, y + (to_y - y) * step / 4) for step in range(1, 5)]
        down, move, up = await self._pointer()
        await down(x, y)
        if hold:
            await expect(source).to_have_attribute("aria-pressed", "true")
        for point in path:
            await move(*point)
        await expect(self[".load"]).to_be_attached()
        await up()
        await expect(self[".load"]).to_have_count(0)

    async def _pointer(self):
        if not self.touch:
            mouse = self.page.mouse

            async def down(x, y):
                await mouse.move(x, y)
                await mouse.down()

            return down, mouse.move, mouse.up
        session = await self.page.context.new_cdp_session(self.page)

        def finger(kind):
            async def send(*point):
                points = [{"x": point[0], "y": point[1]}] if point else []
                if not point:
                    # A finger that is still moving flings, and Chromium then eats the next tap.
                    await asyncio.sleep(0.1)
                await session.send(
                    "Input.dispatchTouchEvent", {"type": kind, "touchPoints": points}
                )

            return send

        return finger("touchStart"), finger("touchMove"), finger("touchEnd")

    async def sees(self, text, selector="body"):
        await expect(self[selector]).to_contain_text(text, use_inner_text=True)

    async def has_the_turn(self):
        await expect(self["#whose-turn"]).to_have_text("Your turn")

    async def waits_for(self, name):
        """Another's page showing a move does not mean that the mover's own does."""
        await expect(self["#whose-turn"]).to_contain_text(name)

    async def arrives_at(self, words):
        """Wait for the page that is on its way: `goto` and `reload` would collide with it."""
        await self.sees(words)
        await self.page.wait_for_load_state()

    async def get_device_link(self):
        await self.press("Menu", "Continue on another device")
        await self.arrives_at("Open this link on the other device")
        return await self[".share input"].input_value()

    async def open_room(self, server, game="Tile Rummy"):
        await self.page.goto(server.url)
        await self.tap(self[".game-card"].filter(has_text=game).get_by_text("Play with friends"))
        await expect(self["#lobby"]).to_be_visible()
        return await self["#lobby .share input"].input_value()

    async def join(self, link, name):
        await self.page.goto(link)
        await self.take_a_seat(name)

    async def take_a_seat(self, name):
        await self["#name"].fill(name)
        await self.press("Take a seat")
        await expect(self["#lobby"]).to_be_visible()


async def middle(locator):
    box = await locator.evaluate("(element) => element.getBoundingClientRect().toJSON()")
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def query(server, sql, *values):
    path = server.data_dir / "meldhall.sqlite3"
    with closing(sqlite3.connect(path, timeout=20)) as database, database:
        return database.execute(sql, values).fetchall()


def newest_match(server):
    return query(server, "SELECT id, game FROM games_match ORDER BY started_at DESC")[0]


def store_position(server, position):
    """Replace the newest match's deal with a state, or with a rule case's `given`."""
    match_id, game = newest_match(server)
    state = build_state(game, position) if isinstance(position, dict) else position
    text = msgspec.json.encode(state).decode()
    query(
        server,
        "UPDATE games_round SET state = ?, dealt = ? WHERE match_id = ?",
        text,
        text,
        match_id,
    )


async def set_position(server, position, *people):
    store_position(server, position)
    for person in people:
        # With no storage, the page sorts the new rack as it would a deal.
        await person.page.evaluate("Storage.prototype.setItem = () => {}; localStorage.clear()")
        await person.page.reload()
        await expect(person["#table"]).to_be_visible()


def run_out_the_clock(server):
    sql = "UPDATE games_match SET deadline = started_at, due_at = started_at WHERE id = ?"
    query(server, sql, newest_match(server)[0])


async def sit_down(server, people, position=None, game="tile-rummy", **settings):
    """Deal a match without loading the pages that lead to it, and open it in each browser."""
    room, guests = await deal_to_guests(server, len(people), game, **settings)
    if position:
        store_position(server, position)
    await open_table(server, room, people, guests)
    return server.url + room


async def deal_to_guests(server, seats, game="tile-rummy", **settings):
    """Returns the room's path, and a visitor for each seat."""
    origin = f"http://127.0.0.1:{server.port}"
    host, *friends = guests = [Visitor(server, origin) for _ in range(seats)]
    room = host.open_room(game)
    for friend, name in zip(friends, ("Ben", "Cy", "Dee", "Eli", "Flo"), strict=False):
        friend.join(room, name)
    async with host.socket(room) as socket:
        for kind, fields in [("rename", {"name": "Ana"}), ("configure", settings), ("start", {})]:
            await socket.send(json.dumps({"type": kind, "id": kind, **fields}))
            await next_message(socket, "ack")
    return room, guests


async def open_table(server, room, people, guests):
    for person, guest in zip(people, guests, strict=True):
        session = guest.cookies["meldhall_session"]
        cookie = {"name": session.key, "value": session.value, "url": server.url}
        await person.page.context.add_cookies([cookie])
        await person.page.goto(server.url + room)
    for person in people:
        await expect(person["#table"]).to_be_visible()
