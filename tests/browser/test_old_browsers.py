from playwright.async_api import expect

from tests.support.browser import sit_down

# As Safari does: no lock before the first tap.
GRUDGING_WAKE_LOCK = """
    let wasTapped = false;
    addEventListener("pointerdown", () => (wasTapped = true), true);
    navigator.wakeLock = {
        async request() {
            const root = document.documentElement;
            root.dataset.locks = Number(root.dataset.locks ?? 0) + wasTapped;
            if (!wasTapped) throw new DOMException("", "NotAllowedError");
            return { released: false, release() {} };
        },
    };
"""


async def test_only_a_browser_that_is_too_old_is_told_so(server, ana, ben):
    await ana.page.add_init_script("delete AbortSignal.prototype.throwIfAborted")
    for someone in (ana, ben):
        await someone.page.goto(server.url)
    await expect(ana["#old-browser"]).to_be_in_viewport()
    await ana.sees("too old", "#old-browser")
    await expect(ben["#old-browser"]).to_have_count(0)


async def test_a_wake_lock_that_was_refused_is_asked_for_again_after_a_tap(server, ana, ben):
    await ana.page.add_init_script(GRUDGING_WAKE_LOCK)
    await sit_down(server, [ana, ben])
    await expect(ana["html"]).to_have_attribute("data-locks", "0")
    await ana.tap(ana["#slots .tile"].first, ana["#slots .tile"].last)
    await expect(ana["html"]).to_have_attribute("data-locks", "1")
