"""What a person reads or hears on a page, and what in it only a program reads."""

import re
from html.parser import HTMLParser

SPOKEN = re.compile(
    r"alt|title|placeholder|label|aria-(label|description|valuetext|roledescription)"
    r"|data-(question|detail|notice)"
)
PREVIEWS = ("og:title", "og:description")
NOT_PROSE = ("script", "style", "code", "kbd")
WITH_COMMAS = ("d", "points")
_DECIMAL_COMMA = re.compile(r"(?<![\d.,])\d+,\d+(?![\d.,])")


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.phrases, self.localised_numbers = [], []
        self._skipped = None
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attributes = {name: value or "" for name, value in attrs}
        for name, value in attributes.items():
            if SPOKEN.fullmatch(name) or (
                name == "content" and attributes.get("property") in PREVIEWS
            ):
                self.phrases.append(value)
            elif name not in WITH_COMMAS and "{" not in value and _DECIMAL_COMMA.search(value):
                self.localised_numbers.append(f'{name}="{value}"')
        # The switch names each language in that language.
        is_foreign = "lang" in attributes and tag != "html"
        if not self._skipped and (tag in NOT_PROSE or is_foreign):
            self._skipped = tag

    def handle_endtag(self, tag):
        if tag == self._skipped:
            self._skipped = None

    def handle_data(self, data):
        if not self._skipped:
            self.phrases.append(data.strip())
