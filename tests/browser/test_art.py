"""The font, the faces, the tiles and the colours that every page shares."""

import itertools

import pytest
from django.conf import settings
from playwright.async_api import expect

from accounts.choices import FACES
from games.templatetags.tiles import lettered_lines
from tests.support.axe import audit
from tests.support.browser import DESKTOP, sit_down

NAMES = ["Hop", "Boomerang", "Outback Swap", "Krokodilschnappen", "WWWWWWWW", "סופת אבק גדולה"]
NAMES += ["ディジュリドゥ", "Tempête de poussière"]
ON_THE_PAGE = ["ink", "ink-quiet", "accent", "red", "blue", "green", "yellow", "violet", "alarm"]
READABLE = [
    *itertools.product(ON_THE_PAGE, ["paper", "card", "well"]),
    *itertools.product(["on-felt", "on-felt-quiet"], ["felt-lit", "felt", "felt-dark"]),
    *itertools.product(["tile-red", "tile-blue", "tile-green", "tile-outline"], ["ivory"]),
    ("tile-outline", "tile-yellow"),
    ("ink", "button"),
    ("on-accent", "accent"),
    ("on-gold", "gold"),
    ("on-ivory", "ivory-shade"),
    ("alarm", "alarm-wash"),
]
COLOURS = """([preferences, names]) => {
    Object.assign(document.documentElement.dataset, preferences);
    return Object.fromEntries(names.map((name) => {
        const probe = document.body.appendChild(document.createElement("i"));
        probe.style.color = `var(--${name})`;
        return [name, getComputedStyle(probe).color.match(/\\d+/g).map(Number)];
    }));
}"""
LETTER = """async (name) => {
    const common = document.querySelector("script[src$='pages/common.js']").src;
    const load = (file) => import(new URL(`../table/render/${file}.js`, common));
    const [{ tileElement }, { letteredLines }] =
        await Promise.all([load("tile_elements"), load("lettering")]);
    const dress = (_, made) => { made.dataset.action = "hop"; made.textContent = name; };
    const fits = [18, 24, 40, 96].map((width) => {
        const tile = tileElement("span", "R-hop", { nameOf: () => name, dress });
        tile.style.setProperty("--tile", `${width}px`);
        const outer = document.body.appendChild(tile).getBoundingClientRect();
        return [...tile.querySelectorAll("text")].every((line) => {
            const { left, right, bottom } = line.getBoundingClientRect();
            return left > outer.left && right < outer.right && bottom < outer.bottom;
        }) && tile.textContent === name;
    });
    return { fits, lines: letteredLines(name) };
}"""


def contrast(*colours):
    def light(colour):
        parts = [part / 255 for part in colour]
        linear = [p / 12.92 if p <= 0.04045 else ((p + 0.055) / 1.055) ** 2.4 for p in parts]
        return 0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2] + 0.05

    darker, lighter = sorted(map(light, colours))
    return lighter / darker


@pytest.mark.parametrize("scheme", ["light", "dark"])
async def test_every_colour_can_be_read_in_every_theme(server, person, scheme):
    reader = await person(DESKTOP, color_scheme=scheme)
    await reader.page.goto(server.url)
    names = sorted(set(itertools.chain(*READABLE)))
    themes = itertools.product(
        ["normal", "high"], ["ours", "boxed"], ["green", "blue", "red", "slate"]
    )
    for theme in themes:
        preferences = dict(zip(["contrast", "colours", "felt"], theme, strict=True))
        seen = await reader.page.evaluate(COLOURS, [preferences, names])
        faint = [pair for pair in READABLE if contrast(*map(seen.get, pair)) < 4.5]
        assert faint == [], theme


async def test_a_name_fits_its_tile_as_the_server_would_letter_it(server, ben):
    await ben.page.goto(server.url)
    for name in NAMES:
        lettered = await ben.page.evaluate(LETTER, name)
        assert lettered == {"fits": [True] * 4, "lines": lettered_lines(name)}, name


async def test_the_font_loads_and_every_face_is_its_own_picture(server, ben):
    await ben.page.goto(server.url)
    loaded = "async () => (await document.fonts.load('900 1em Nunito', '69 Łő')).length"
    assert await ben.page.evaluate(loaded) == 3  # Latin, Polish, and the rest of extended Latin.
    names = [*FACES, *(f"robot-{number}" for number in range(6))]
    folder = settings.STATICFILES_DIRS[0] / "img/faces"
    assert len({(folder / f"{name}.svg").read_text() for name in names}) == len(names)


@pytest.mark.parametrize(
    ("colours", "words", "paint"),
    [("ours", "yellow 6", "rgb(255, 208, 20)"), ("boxed", "orange 6", "rgb(255, 146, 20)")],
)
async def test_a_page_names_its_tiles_as_it_paints_them(server, ben, colours, words, paint):
    cookie = {"name": "meldhall_preferences", "value": f"colours={colours}", "url": server.url}
    await ben.page.context.add_cookies([cookie])
    await ben.page.goto(f"{server.url}/how-to-play/tile-rummy/")
    await expect(ben.page.get_by_role("img", name=words).first).to_have_css("color", paint)
    await audit(ben)


async def test_the_table_renames_its_tiles_when_the_colours_change(server, ana, ben):
    position = {"hands": [["G7", "Y2"], ["R1", "R2"]], "table": [], "pool": ["B1"]}
    await sit_down(server, [ana, ben], position)
    await expect(ana.held("G7")).to_have_accessible_name("green 7")
    await ana.page.evaluate("document.getElementById('preferences-sheet').showModal()")
    await ana['[name="colours"][value="boxed"]'].check()
    await expect(ana.held("G7")).to_have_attribute("aria-label", "black 7")
    await expect(ana.held("Y2")).to_have_attribute("aria-label", "orange 2")
