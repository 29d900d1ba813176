"""A person with a mouse, at a browser that Selenium drives."""

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver import ActionChains
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.browser import store_position

NOTE_ERRORS = """
    window.problems = [];
    addEventListener("error", (event) => problems.push(event.message));
    addEventListener("unhandledrejection", (event) => problems.push(String(event.reason)));
"""
# Where the element's middle is, once it is at rest there with nothing over it.
PLACE = """
    const [selector, done] = arguments;
    const element = document.querySelector(selector);
    if (!element || element.disabled) return done(null);
    const middle = () => {
        const box = element.getBoundingClientRect();
        return [Math.round(box.x + box.width / 2), Math.round(box.y + box.height / 2)];
    };
    const before = middle();
    setTimeout(() => {
        const isStill = String(before) === String(middle());
        done(isStill && element.contains(document.elementFromPoint(...before)) ? before : null);
    }, 60);
"""
SHOWN_TEXT = """
    const element = document.querySelector(arguments[0]);
    return element?.getClientRects().length ? element.innerText : "";
"""


def held(face):
    return f'#slots [data-face="{face}"]'


class Player:
    def __init__(self, driver):
        self.driver = driver

    def until(self, condition, what):
        ignored = [StaleElementReferenceException]
        return WebDriverWait(self.driver, 30, 0.05, ignored).until(lambda _: condition(), what)

    def all(self, selector):
        return self.driver.find_elements(By.CSS_SELECTOR, selector)

    def counts(self, selector, count):
        self.until(lambda: len(self.all(selector)) == count, f"{count} of {selector}")

    def sees(self, text, selector):
        self.until(lambda: text in self.driver.execute_script(SHOWN_TEXT, selector), text)

    def place(self, selector):
        return self.until(lambda: self.driver.execute_async_script(PLACE, selector), selector)

    def click(self, *selectors):
        for selector in selectors:
            chain = ActionChains(self.driver, duration=0)
            chain.w3c_actions.pointer_action.move_to_location(*self.place(selector)).click()
            chain.perform()

    def drag(self, source, target):
        (to_x, to_y), (x, y) = self.place(target), self.place(source)
        chain = ActionChains(self.driver, duration=30)
        pointer = chain.w3c_actions.pointer_action.move_to_location(x, y).pointer_down()
        for step in range(1, 5):
            pointer.move_to_location(x + (to_x - x) * step // 4, y + (to_y - y) * step // 4)
        pointer.pause(0.1).pointer_up()
        chain.perform()

    def sit_down(self, server, visitor, room, position):
        """Take over this visitor's seat, in a round that has been dealt."""
        store_position(server, position)
        self.driver.get(f"{server.url}/healthz")
        for cookie in visitor.cookies.values():
            self.driver.add_cookie({"name": cookie.key, "value": cookie.value, "path": "/"})
        self.driver.get(server.url + room)
        self.driver.execute_script(NOTE_ERRORS)
        self.counts("#slots .tile", len(position["hands"][0]))

    @property
    def problems(self):
        return self.driver.execute_script("return problems")
