"""Under the pseudo-locale, no state of the table shows or announces a word of English."""

from uuid import UUID

import pytest
from django.conf import settings
from playwright.async_api import expect

from games.models.matches import RIVAL_NAMES
from games.play.rounds import MOVES_IN_VIEW
from tests.support.browser import (
    newest_match,
    run_out_the_clock,
    sit_down,
)
from tests.support.positions import table, tiles
from tests.support.pseudo_locale import LANGUAGE, PseudoServer, english_in, pseudo
from tests.support.rumbaroo_table import deal, discard

NAMES = ("Ana", "Ben", *RIVAL_NAMES, *(name for _, name in settings.LANGUAGES))
# Toasts, captions and announcements are soon gone, so every text is noted as it comes.
NOTE_TEXTS = """
window.texts = new Set();
const LABELS = ["aria-label", "title", "placeholder", "alt", "data-words"];
const WORDED = "title, body *:not(script, noscript, style, code, kbd)";
new MutationObserver(() => {
  for (const element of document.querySelectorAll(WORDED)) {
    for (const label of LABELS) texts.add(element.getAttribute(label) ?? "");
    for (const node of element.childNodes) if (node instanceof Text) texts.add(node.data);
  }
}).observe(document, { subtree: true, childList: true, attributeFilter: LABELS });
"""


@pytest.fixture(scope="module")
def site(chromium, pseudo_catalogues, tmp_path_factory):
    with PseudoServer(tmp_path_factory.mktemp("site"), pseudo_catalogues) as running:
        yield running
    assert "Traceback" not in running.output()


@pytest.fixture
def reader(person):
    async def arrive():
        someone = await person(locale=LANGUAGE)
        await someone.page.add_init_script(NOTE_TEXTS)
        return someone

    return arrive


async def english_met(*people):
    """Since each one's page was loaded, and in its hidden parts too."""
    found = set()
    for someone in people:
        code = someone.page.url.rstrip("/").rpartition("/")[2].upper()
        allowed = [*NAMES, "http", code, f"{code[:4]}-{code[4:]}"]
        texts = await someone.page.evaluate("[...texts]")
        found |= {text.strip() for text in texts if english_in(text, allowed)}
    return found


async def press(someone, *labels):
    await someone.press(*map(pseudo, labels))


async def sees(someone, english, selector="body"):
    await expect(someone[selector]).to_contain_text(pseudo(english))


async def say(someone, text):
    await someone["#say-text"].fill(text)
    await someone["#say-text"].press("Enter")


async def test_tile_rummy_from_a_draft_to_the_replay(site, reader):
    ana, ben = await reader(), await reader()
    position = {
        "hands": [tiles("R3 R7 B4"), tiles("B8 G9 B1")],
        "table": table("R4 R5 R6 | B3 J B5 B6"),
        "pool": tiles("R2 Y1 Y2 Y3"),
    }
    await sit_down(site, [ana, ben], position, hints=True, turn_seconds=120, target=100)
    await ana.lay_out("R3", "B4")
    await sees(ana, "One colour or one number", "#melds")
    await sees(ben, "trying", "#prompt")
    await ana.tap(ana.laid("R4"), ana["#slots .gap"].last)
    await sees(ana, "must stay on it", "#toast")
    await ana.page.keyboard.press("Escape")
    await press(ana, "Draw")
    await ana.tap(ana["dialog[open] .primary"])
    await sees(ben, "Your turn", "#whose-turn")
    run_out_the_clock(site)
    await sees(ana, "ran out of time", "#news")

    await ben.tap(ben["#open-chat"])
    await say(ben, "Привет" * 100)
    # The server refuses so much, and it is given back.
    await expect(ben["#say-text"]).to_have_value("Привет" * 100)
    await say(ben, "Привет")
    await ana.sees("Привет", "#messages")
    await press(ben, "Menu", "Pause the match")
    await sees(ana, "paused the match", "#panel")
    await press(ana, "Resume", "Hint")
    await sees(ana, "You can go out!", "#hint-card")
    while await ana["#hint-card .hint-next[aria-disabled=false]"].count():
        await press(ana, "Next step")
    await press(ana, "Revert")
    await ana.tap(*map(ana.held, tiles("R2 R3 R7")), ana.laid("R5"))
    await ana.tap(ana.held("B4"), ana.laid("B5"))
    await press(ana, "Confirm")
    await sees(ben, "wins round", "#panel")
    for someone in (ana, ben):
        await press(someone, "Next round")
    await sees(ana, "was dealt", "#news")
    await press(ana, "Menu", "Finish early", "Finish")
    await press(ben, "Finish")
    await sees(ana, "You win the match!", "#panel")
    assert await english_met(ana, ben) == set()

    await ana.page.goto(f"{site.url}/matches/{UUID(newest_match(site)[0])}/rounds/1/")
    await sees(ana, "could have", "#chance")
    for _ in range(int(await ana["#scrub"].get_attribute("max"))):
        await ana.tap(ana["#forward"])
    await sees(ana, "wins", "#whose-turn")
    assert await english_met(ana) == set()


async def test_rumbaroo_from_its_action_tiles_to_a_lesson(site, reader):
    ana, ben = await reader(), await reader()
    hands = "R-hop R-pouch R-dingo R-didge R-croc J Y1 Y2 Y3 | R-mob R-swap R-dust B1 B2 B7"
    await deal(site, [ana, ben], hands, melds="G1 G2 G3 G4")
    await discard(ana, "Y1")
    await sees(ana, "or one that matches", "#toast")
    await ana.page.keyboard.press("Escape")
    await discard(ana, "R-hop")
    await sees(ben, "You miss a turn", "#news")
    await discard(ana, "R-dingo")
    await ana.tap(ana.laid("G4"))
    await discard(ben, "R-mob")
    for someone, face in [(ana, "G4"), (ben, "B7")]:
        await sees(someone, "Pick a tile to pass on", "#prompt")
        await someone.tap(someone.held(face), someone["#play-tile"])
    await sees(ana, "passed you the", "#news")
    await discard(ana, "R-croc")
    await sees(ben, "The Croc has you", "#prompt")
    await ben.tap(ben["#draw"])
    await sees(ana, "The Croc got", "#news")
    await discard(ana, "J")
    await press(ana, "red")
    await sees(ben, "The pile is now", "#news")
    await press(ben, "Menu", "Resign", "Resign")
    await sees(ana, "You win the match!", "#panel")
    await press(ana, "Back to the lobby")
    await expect(ben["#lobby"]).to_be_visible()
    assert await english_met(ana, ben) == set()

    await ana.page.goto(f"{site.url}/learn/tile-rummy/one-hand/")
    await press(ana, "Draw")
    await press(ana, "Try again")
    await ana.lay_out("R10", "R11", "R12")
    await press(ana, "Confirm")
    await sees(ana, "That’s it", "#coach")
    assert await english_met(ana) == set()

    await ana["#coach"].evaluate("(coach) => coach.setAttribute('aria-label', 'Left in')")
    assert await english_met(ana) == {"Left in"}


async def test_a_change_of_language_tells_the_whole_log_again(site, reader):
    ana, ben = await reader(), await reader()
    cookie = {"name": settings.LANGUAGE_COOKIE_NAME, "value": "en", "url": site.url}
    await ana.page.context.add_cookies([cookie])
    moves = MOVES_IN_VIEW + 2
    pool = [f"G{number}" for number in range(1, moves + 2)]
    await sit_down(site, [ana, ben], {"hands": table("R1 | B1"), "pool": pool})
    for someone in [ana, ben] * (moves // 2):
        await expect(someone["#draw"]).to_be_enabled()
        # D, on a Hebrew layout.
        await someone["body"].dispatch_event("keydown", {"key": "ג", "code": "KeyD"})
        await expect(someone["#draw"]).to_be_disabled()
    await ana.has_the_turn()

    await ana.tap(ana['[data-opens="menu"]'], ana['#menu [data-opens="preferences-sheet"]'])
    await ana["select[name=language]"].select_option(LANGUAGE)
    await ana.press("Switch")
    await sees(ana, "drew", "#news")
    await expect(ana["#log-entries li"].filter(has_text=pseudo("drew"))).to_have_count(moves)
    assert await english_met(ana) == set()
