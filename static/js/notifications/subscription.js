/** This browser's push subscription, and the site's copy of it. */

import { gettext } from "../lib/i18n.js";
import { recall, remember } from "../lib/storage.js";

/**
 * @typedef {"insecure" | "not_installed" | "unsupported" | "denied"} Obstacle
 * @typedef {Obstacle | "on" | "off"} PushState
 * @typedef {{key: string, token: string, held: {endpoint: string, is_fresh: boolean}[]}} Site
 */

const ROUTE = "/notifications/push/";
const WANTED = "push wanted";
const PATIENCE_MS = 20000;

/** The site's reason, in words for the player. */
class Refusal extends Error {}

/** @returns {Obstacle | null} */
export function obstacle() {
  if (!isSecureContext) return "insecure";
  if (!("PushManager" in window && "Notification" in window && "serviceWorker" in navigator)) {
    // Only iPhones and iPads pair this property with a touch screen.
    const isInTab = "standalone" in navigator && !navigator.standalone;
    return isInTab && navigator.maxTouchPoints > 0 ? "not_installed" : "unsupported";
  }
  return permission() === "denied" ? "denied" : null;
}

/** @returns {Promise<PushState>} */
export async function pushState() {
  await renewed;
  return obstacle() ?? ((await current().catch(() => null)) ? "on" : "off");
}

/** Call it straight from a tap, or the browser will not ask. Returns what went wrong, if anything. */
export async function turnOn() {
  try {
    if ((await window.Notification.requestPermission()) !== "granted") {
      return obstacle() ? "" : gettext("Your browser was not given permission.");
    }
    await withPatience(subscribe(true));
    remember(WANTED, true);
    return "";
  } catch (error) {
    // Half a subscription would pass for a whole one.
    await current().then((made) => made?.unsubscribe()).catch(() => {});
    if (error instanceof Refusal) return error.message;
    return gettext("Notifications could not be turned on. Check your connection, and try again.");
  }
}

export async function turnOff() {
  remember(WANTED, null);
  const subscription = await current();
  if (!subscription) return;
  await subscription.unsubscribe();
  // If this is lost, the push service tells the site at the next push.
  await askSite()
    .then((site) => site && post(site, "off/", { endpoint: subscription.endpoint }))
    .catch(() => {});
}

function permission() {
  // eslint-disable-next-line compat/compat -- `obstacle` has made sure that there is one.
  return Notification.permission;
}

async function current() {
  const registration = await navigator.serviceWorker.getRegistration();
  return (await registration?.pushManager.getSubscription()) ?? null;
}

/** @param {boolean} isAsked By a tap, which must not fail in silence. */
async function subscribe(isAsked) {
  const site = await askSite();
  if (!site && isAsked) throw new Refusal(gettext("Sign in or take a seat first."));
  if (!site) return;
  const old = await current();
  const held = site.held.find(({ endpoint }) => endpoint === old?.endpoint);
  if (held?.is_fresh) return;
  // One that the site does not hold may be dead, another user's, or made for another key.
  if (!held) await old?.unsubscribe();
  const { pushManager } = await navigator.serviceWorker.ready;
  const made = await pushManager.subscribe({ userVisibleOnly: true, applicationServerKey: site.key });
  const replaces = old?.endpoint ?? site.held[0]?.endpoint ?? "";
  await post(site, "", { endpoint: made.endpoint, ...made.toJSON().keys, replaces });
}

/** @returns {Promise<Site | null>} Nothing for a visitor who is nobody yet. */
async function askSite() {
  const site = await (await fetch(ROUTE)).json();
  return site.key ? site : null;
}

/**
 * @param {Site} site
 * @param {string} path
 * @param {Record<string, string>} fields
 */
async function post({ token }, path, fields) {
  const body = new URLSearchParams({ ...fields, csrfmiddlewaretoken: token });
  const answer = await fetch(ROUTE + path, { method: "POST", body, keepalive: true });
  if (!answer.ok) throw new Refusal((await answer.json()).reason);
}

/**
 * A browser that cannot reach its push service may never answer.
 * @param {Promise<void>} work
 */
function withPatience(work) {
  return Promise.race([work, new Promise((_, reject) => setTimeout(reject, PATIENCE_MS))]);
}

async function renew() {
  if (obstacle() || permission() !== "granted") return;
  if (!recall(WANTED) && !(await current())) return;
  remember(WANTED, true);
  await subscribe(false);
}

// A failure waits for the next page.
const renewed = withPatience(renew()).catch(() => {});
