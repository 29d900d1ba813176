"""Holds a page to WCAG 2.2 AA, as far as axe-core can tell."""

from pathlib import Path

import pytest

AXE = Path(__file__).parents[2] / "node_modules/axe-core/axe.min.js"
RUN = """async () => {
    const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];
    const { violations, passes } = await axe.run({ runOnly: tags, resultTypes: ["violations"] });
    if (!passes.length) return ["axe checked nothing"];
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`));
}"""


async def audit(*people):
    if not AXE.exists():
        pytest.skip("Run `npm install` to get axe-core.")
    for someone in people:
        await someone.page.wait_for_load_state()  # Its words can be there before its styles.
        if not await someone.page.evaluate("'axe' in window"):
            await someone.page.evaluate(AXE.read_text())
        assert await someone.page.evaluate(RUN) == [], someone.page.url
