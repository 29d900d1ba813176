"""Opting in to pushes, and the service worker that shows them."""

import asyncio
import json

import pytest
from playwright.async_api import expect

from tests.browser.conftest import LAN_HOST
from tests.support.axe import audit
from tests.support.browser import PHONE, query, sit_down
from tests.support.processes import wait_until
from tests.support.push_service import PushService
from tests.support.servers import Server

DAY = 86400
# A real `subscribe` would call the browser's maker, and the headless shell has no permissions.
PRETEND = """
const kept = (name) => JSON.parse(localStorage.getItem(name));
const subscription = (made) => made && {
    endpoint: made.endpoint,
    toJSON: () => made,
    unsubscribe: async () => localStorage.removeItem("made"),
};
Object.defineProperty(Notification, "permission", { get: () => kept("permission") ?? "default" });
Notification.requestPermission = async () => {
    if (!navigator.userActivation.isActive) throw new Error("Asked without a tap");
    localStorage.permission = JSON.stringify(kept("answer") ?? "granted");
    return Notification.permission;
};
PushManager.prototype.getSubscription = async () => subscription(kept("made"));
PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    localStorage.made ??= JSON.stringify(await subscribeAtStandIn(applicationServerKey));
    return subscription(kept("made"));
};
"""
IPHONE_TAB = "delete window.PushManager; delete window.Notification; navigator.standalone = false"
# Nor has the shell a tray, and only a real tap may open or focus a window.
WATCH_WORKER = """() => {
    self.calls = [];
    self.shown = new Promise((resolve) => {
        registration.showNotification = async (title, options) => resolve({ title, ...options });
    });
    navigator.setAppBadge = async (count) => calls.push(["badge", count]);
    clients.openWindow = async (url) => calls.push(["open", url]);
    WindowClient.prototype.focus = async function () { return calls.push(["focus", this.url]); };
    self.fire = (type, fields) => new Promise((waitUntil) => {
        dispatchEvent(Object.assign(new Event(type), fields, { waitUntil }));
    }).then(() => calls.pop());
}"""
TAP = "(data) => fire('notificationclick', { notification: { data, close() {} } })"


@pytest.fixture(scope="module")
def service(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("push")) as running:
        yield running


@pytest.fixture(scope="module")
def site(chromium, service, tmp_path_factory):
    """On loopback, which browsers trust as they do https."""
    mail = f"smtp://{service.host}"  # So that mail is offered. None is sent.
    env = {**service.env, "MELDHALL_ALLOWED_HOSTS": LAN_HOST, "EMAIL_URL": mail}
    with Server(tmp_path_factory.mktemp("site"), env=env) as running:
        yield running
    assert "Traceback" not in running.output()


def subscribed(service, key):
    subscriber = service.subscribe(key)
    return {"endpoint": subscriber.endpoint, "keys": subscriber.keys}


async def give_push(service, *people):
    for someone in people:
        context = someone.page.context
        await context.expose_function("subscribeAtStandIn", lambda key: subscribed(service, key))
        await context.add_init_script(f"if (isSecureContext) {{{PRETEND}}}")


async def endpoint_of(someone):
    return await someone.page.evaluate("JSON.parse(localStorage.made ?? '{}').endpoint")


def is_held(site, endpoint):
    return bool(query(site, "SELECT 1 FROM accounts_pushsubscription WHERE endpoint = ?", endpoint))


async def open_day_room(someone, url):
    await someone.page.goto(url)
    await someone.tap(someone[".game-card"].first.get_by_text("Play with friends"))
    await someone.tap(someone["#open-settings"], someone[f'[name=turn_seconds][value="{DAY}"]'])
    await expect(someone[".push-offer"]).to_be_visible()


async def deliver(someone, origin, data):
    """As the browser does when its push service has something for it."""
    session = await someone.page.context.new_cdp_session(someone.page)
    found = asyncio.Queue()
    session.on(
        "ServiceWorker.workerRegistrationUpdated",
        lambda news: [found.put_nowait(one["registrationId"]) for one in news["registrations"]],
    )
    await session.send("ServiceWorker.enable")
    push = {"origin": origin, "registrationId": await asyncio.wait_for(found.get(), 15)}
    await session.send("ServiceWorker.deliverPushMessage", {**push, "data": json.dumps(data)})


async def test_from_the_offer_after_a_move_to_a_tap_on_the_notification(site, service, ana, ben):
    await give_push(service, ana, ben)
    room = await sit_down(site, [ana, ben], turn_seconds=DAY)
    await expect(ana["#whose-turn"]).not_to_be_empty()
    is_anas = await ana["#whose-turn"].inner_text() == "Your turn"
    first, second = (ana, ben) if is_anas else (ben, ana)
    await first.tap(first["#pool"])
    await first.sees("Be told when it is your turn?", "#floats")
    await expect(second[".push-note"]).to_have_count(0)
    assert await first.page.evaluate("Notification.permission") == "default"
    await audit(first)
    await first.press("Tell me")
    await first.sees("Notifications are on")

    await first.page.goto(f"{site.url}/notifications/")
    await expect(first.button("Turn off notifications")).to_be_visible()
    await audit(first)
    looking = "SELECT count(*) FROM lobby_lease"
    await asyncio.to_thread(wait_until, lambda: query(site, looking) == [(1,)], "one to leave")
    await second.has_the_turn()
    await second.tap(second["#pool"])
    await second.press("Not now")
    await asyncio.to_thread(wait_until, lambda: service.pushes, "the push")

    [worker] = first.page.context.service_workers
    await worker.evaluate(WATCH_WORKER)
    await deliver(first, site.url, service.pushes[0].payload)
    shown = await asyncio.wait_for(worker.evaluate("shown"), 15)
    assert shown["title"] == "Your turn in Tile Rummy"
    assert await worker.evaluate("calls.pop()") == ["badge", 1]
    assert await worker.evaluate(TAP, shown["data"]) == ["open", room]
    await first.page.goto(room)
    assert await worker.evaluate(TAP, shown["data"]) == ["focus", room]
    for path in ("//other.invalid/", "/\\other.invalid", "https://other.invalid/", "@a.invalid"):
        assert (await worker.evaluate(TAP, {"path": path}))[1].startswith(f"{site.url}/")

    old, new = await endpoint_of(first), subscribed(service, None)
    await worker.evaluate(
        """([endpoint, made]) => {
            PushManager.prototype.subscribe = async () => ({ ...made, toJSON: () => made });
            return fire("pushsubscriptionchange", { oldSubscription: { endpoint } });
        }""",
        [old, new],
    )
    assert (is_held(site, old), is_held(site, new["endpoint"])) == (False, True)


async def test_the_lobbys_offers_and_renewing(site, service, ana, ben):
    await give_push(service, ana, ben)
    await open_day_room(ana, site.url)
    await audit(ana)
    await ana.press("Not now")
    async with ana.page.expect_response("**/notifications/offer/*"):
        await ana.page.reload()
    await ben.join(ana.page.url, "Ben")
    await expect(ben[".push-offer"]).to_be_visible()
    await expect(ana[".push-offer"]).to_have_count(0)

    await ana.tap(ana["#open-settings"], ana['[name=turn_seconds][value="null"]'])
    await ben.press("Tell me when it starts")
    await ben.sees("Notifications are on")
    old = await endpoint_of(ben)
    query(site, "DELETE FROM accounts_pushsubscription WHERE endpoint = ?", old)  # As after a 410.
    await ben.page.goto(f"{site.url}/notifications/")
    await expect(ben.button("Turn off notifications")).to_be_visible()
    new = await endpoint_of(ben)
    assert (is_held(site, old), is_held(site, new)) == (False, True)
    await ben.press("Turn off notifications")
    await expect(ben.button("Turn on notifications")).to_be_visible()
    assert not is_held(site, new)

    await ben.page.evaluate("localStorage.answer = '\"denied\"'")
    await ben.press("Turn on notifications")
    await ben.sees("This browser blocks notifications")


async def test_where_push_cannot_work_it_says_why_and_offers_mail(site, person):
    on_lan, on_iphone = await person(PHONE), await person(PHONE)
    await on_iphone.page.add_init_script(IPHONE_TAB)
    for someone, url, why in [
        (on_lan, site.url.replace("127.0.0.1", LAN_HOST), "needs an https address"),
        (on_iphone, site.url, "Add to Home Screen"),
    ]:
        await open_day_room(someone, url)
        await someone.sees(why, ".push-offer")
        await someone.sees("you can be told by e-mail", ".push-offer")
        await expect(someone.button("Turn on notifications")).to_be_hidden()
