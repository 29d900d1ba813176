import pytest

from tests.support.browser import sit_down
from tests.support.positions import crowded

# The tiles whose middle a finger would hit, with the zone's own scroll as it is.
HITTABLE = """(tiles) => tiles.filter((tile) => {
    const { x, y, width, height } = tile.getBoundingClientRect();
    return tile.contains(document.elementFromPoint(x + width / 2, y + height / 2));
}).map((tile) => tile.dataset.tile)"""
TOO_SMALL = """(targets) => targets.filter((target) => {
    const { width, height } = target.getBoundingClientRect();
    return target.checkVisibility() && Math.min(width, height) < 24;
}).map((target) => target.outerHTML)"""


@pytest.mark.parametrize("game", ["tile-rummy", "big-red"])
async def test_90_tiles_and_a_rack_of_53_are_playable_on_a_small_phone(server, ana, ben, game):
    await sit_down(server, [ana, ben], crowded(game), game)
    await ana.tap(ana.held("R1"))
    assert await ana["#table :is(button, a)"].evaluate_all(TOO_SMALL) == []
    for zone, count in [(".felt-frame", 90), ("#rack", 53)]:
        reached = set(await ana[f"{zone} .tile"].evaluate_all(HITTABLE))
        while await ana[f"{zone}.has-rail[data-more-below]"].count():
            await ana.tap(ana[zone].get_by_label("Scroll down"))
            await ana.page.evaluate("new Promise(requestAnimationFrame)")
            reached |= set(await ana[f"{zone} .tile"].evaluate_all(HITTABLE))
        assert len(reached) == count
    page = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert await ana.page.evaluate(page) == [360, 640]
    await ana.drag(ana.held("Y12"), ana["#melds .meld"].last)
    await ana.press("Confirm")
    await ben.sees("laid yellow 12", "#news")
