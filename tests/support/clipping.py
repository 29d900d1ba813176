"""Finds words that do not fit where they stand."""

# What people typed is in a <bdi>, and may be cut short. So may the news, which opens the log.
CLIPPED = """() => {
    const { clientWidth, scrollWidth } = document.documentElement;
    const found = scrollWidth > clientWidth ? [`The page is ${scrollWidth}px wide`] : [];
    const screen = new DOMRect(0, -1e6, clientWidth, 2e6);

    function boundsOf(element) {
        if (element === document.body) return [screen];
        const { overflowX, overflowY, display, position } = getComputedStyle(element);
        if (overflowX === "auto" && !element.matches("dialog, .scroller")) return [];
        const isControl = element.matches("button, .button, .tool, .tabs a, .choices label");
        const holds = display !== "inline" && (isControl || overflowX !== "visible");
        const box = element.getBoundingClientRect();
        const across = new DOMRect(box.x, screen.y, box.width, screen.height);
        const outer = position === "fixed" ? [screen] : boundsOf(element.parentElement);
        return holds ? [overflowY === "auto" ? across : box, ...outer] : outer;
    }

    // A font's box stands a little proud of a tight line, though its letters do not.
    const isWithin = (line, box) =>
        line.left >= box.left - 1 && line.right <= box.right + 1 &&
        line.top >= box.top - line.height / 3 && line.bottom <= box.bottom + line.height / 3;

    const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    while (texts.nextNode()) {
        const { data, parentElement: parent } = texts.currentNode;
        if (!data.trim() || !parent.checkVisibility({ visibilityProperty: true })) continue;
        if (parent.closest("bdi, .news, .unseen, .tile, .pool, .pile, svg")) continue;
        const range = new Range();
        range.selectNode(texts.currentNode);
        const bounds = boundsOf(parent);
        const fits = (line) => bounds.every((box) => isWithin(line, box));
        if (![...range.getClientRects()].every(fits)) found.push(data.trim());
    }
    return found;
}"""


async def clipped(someone):
    await someone.page.evaluate("document.fonts.ready.then(() => {})")
    return await someone.page.evaluate(CLIPPED)
