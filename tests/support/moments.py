"""Making the table's moments happen, and watching and listening as they do."""

import asyncio

from tests.support.positions import table, tiles

PATIENCE_SECONDS = 20
_WATCH = """
window.moments = new Set();
window.animated = new Set();
window.notes = [];
window.buzzes = [];
new MutationObserver((changes) => {
    for (const {addedNodes} of changes)
        for (const {dataset} of addedNodes) if (dataset?.moment) moments.add(dataset.moment);
}).observe(document, {childList: true, subtree: true});
const after = (owner, name, note) => {
    const own = owner.prototype[name];
    owner.prototype[name] = function (...values) {
        const result = own.apply(this, values);
        note(this, result, ...values);
        return result;
    };
};
after(Element, "animate", (_, animation) => {
    for (const {offset, computedOffset, easing, composite, ...styles} of
        animation.effect.getKeyframes()) for (const name in styles) animated.add(name);
    if (window.holdsStill) animation.pause();
});
after(AudioParam, "exponentialRampToValueAtTime", (_, __, value) => notes.push(value));
window.AudioContext = class extends AudioContext {
    constructor() {
        super();
        window.speakers = this;
    }
};
Navigator.prototype.vibrate = (pattern) => buzzes.push(pattern);
"""
_TAP_THE_SOCKET = """
window.WebSocket = class extends WebSocket {
    constructor(...values) {
        super(...values);
        window.socket = this;
        this.addEventListener("message", ({data}) => {
            const message = JSON.parse(data);
            if (message.type === "match") window.match = message;
            else window.answered?.(message);
        });
    }
};
"""
_SEND = """async (move) => {
    while (!window.match?.round.waiting.includes(match.you))
        await new Promise((wake) => setTimeout(wake, 20));
    const [id, {version, round}] = [String(Math.random()), match];
    const answer = await new Promise((resolve) => {
        window.answered = (message) => message.id === id && resolve(message);
        const turn = {match: match.id, round: round.number, turn: round.turn};
        socket.send(JSON.stringify({type: "move", id, ...turn, move}));
    });
    while (answer.type === "ack" && match.version <= version)
        await new Promise((wake) => setTimeout(wake, 20));
    return answer;
}"""


def _discard(tile, **choices):
    return {"do": "discard", "tile": tile, **choices}


# A Big Red deal for two, and its moves: the seat, the move, and the moment that it brings.
# The tiles that leave a hand at random go last, when every tile that is left will do.
ACTION_TILES = (
    {
        "hands": table(
            "R-hop R-rang R-pouch R-mob R-croc R-swap R-swap R-swap Y1 Y2 Y3 | "
            "R-dingo billa R-didge R-dust R-dust R-dust B1 B2"
        ),
        "table": table("G4 G5 G6 G7 | R9 B9 Y9"),
        "pile": ["R5"],
        "pool": tiles("G1 G2 G3 G9 G10 G11 G12 G13 B5 B6 B7"),
    },
    [
        (0, _discard("R-hop"), "hop"),
        (0, _discard("R-rang"), "rang"),
        (0, _discard("R-pouch", tuck="Y1"), "pouch"),
        (1, _discard("R-dingo", steal=[0, 3]), "dingo"),
        (0, _discard("R-mob"), "mob"),
        (0, {"do": "give", "tile": "Y2"}, None),
        (1, {"do": "give", "tile": "B1"}, None),
        (1, _discard("billa", colour="R"), "billa"),
        (0, _discard("R-croc"), "croc"),
        (1, {"do": "draw"}, "bite"),
        (0, _discard("R-hop"), None),
        (0, _discard("R-swap", target=1), "swap"),
        (1, _discard("R-didge", number=3), "didge"),
        (0, _discard("R-swap", target=1), None),
        (1, _discard("R-dust"), "dust"),
    ],
)


async def share_the_socket(page):
    """Let `send_move` use the socket of every later load of `page`."""
    await page.add_init_script(_TAP_THE_SOCKET)


async def watch_moments(page):
    """Have every later load of `page` note its moments, animations, sounds and vibrations."""
    await page.add_init_script(f"(() => {{{_WATCH}}})()")
    await share_the_socket(page)


async def send_move(page, move):
    """Move through the page's own socket, with no tap that would skip a moment."""
    answer = await asyncio.wait_for(page.evaluate(_SEND, move), PATIENCE_SECONDS)
    assert answer["type"] == "ack", (move, answer)


async def until(page, condition):
    async with asyncio.timeout(PATIENCE_SECONDS):
        while not await page.evaluate(condition):  # noqa: ASYNC110
            await asyncio.sleep(0.03)


async def told(page, moment):
    await until(page, f"moments.has({moment!r})")


async def hold_still(page):
    """Stop each later animation at its start, so that none can end by itself."""
    await page.evaluate("window.holdsStill = true")
