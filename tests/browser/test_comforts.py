"""Tips, calls for attention, and the site as an installed app."""

from playwright.async_api import expect

from tests.support.browser import newest_match, query, sit_down
from tests.support.positions import table
from tests.support.servers import Server

POSITION = {"hands": table("R1 R2 | G1 G2"), "pool": ["Y1"] * 4, "opened": [False, False]}
LISTEN = """
    window.heard = [];
    navigator.vibrate = () => heard.push("buzz");
    OscillatorNode.prototype.start = OscillatorNode.prototype.stop = () => heard.push("note");
"""


async def test_a_tip_is_dismissed_and_does_not_return(server, ana, ben):
    await sit_down(server, [ana, ben], POSITION)
    await ana.sees("add up to 30", "#note")
    await ana.press("Got it")
    await expect(ana["#note"]).to_be_hidden()
    await ana.page.reload()
    await ana.has_the_turn()
    await expect(ana["#note"]).to_be_hidden()


async def test_a_turn_and_its_last_seconds_are_announced_on_the_servers_clock(server, ana, ben):
    await ana.page.add_init_script(LISTEN)
    await ana.page.add_init_script("Date.now = () => 0")
    await sit_down(server, [ben, ana], POSITION)
    await ana.press("Sort")
    await ben.press("Draw")
    await ana.has_the_turn()
    assert set(await ana.page.evaluate("heard")) == {"note", "buzz"}

    await ana.press("Menu", "Preferences")
    await ana.tap(ana.page.get_by_label("Sound"))
    await ana.page.evaluate("heard = []")
    soon = "deadline = datetime('now', '+10 seconds'), version = version + 1"
    query(server, f"UPDATE games_match SET {soon} WHERE id = ?", newest_match(server)[0])
    await expect(ana["#clock.is-urgent"]).to_be_visible()
    assert "s left" in await ana.page.title()
    assert await ana.page.evaluate("heard") == ["buzz"]


async def test_as_an_app_it_keeps_the_screen_on_and_caches_only_its_offline_page(
    tmp_path, ana, ben
):
    await ana.page.add_init_script("navigator.wakeLock.request = async () => (window.awake = true)")
    with Server(tmp_path) as server:
        await sit_down(server, [ana, ben])
        assert await ana.page.evaluate("awake")
        devtools = await ana.page.context.new_cdp_session(ana.page)
        manifest = await devtools.send("Page.getAppManifest")
        assert (manifest["errors"], manifest["manifest"]["name"]) == ([], "Meldhall")
        await ben.page.close()
        await ana.page.goto(server.url)
        cached = await ana.page.evaluate("""async () => {
            await navigator.serviceWorker.ready;
            const [name, ...others] = await caches.keys();
            const requests = await (await caches.open(name)).keys();
            return [...others, ...requests.map((request) => new URL(request.url).pathname)];
        }""")
        assert cached == ["/offline/"]
        # The home page polls, and would log an error once the server has gone.
        await ana.page.goto(f"{server.url}/how-to-play/tile-rummy/")
    await ana.page.reload()
    await ana.sees("No connection")
