/** The visitor's preferences. A change shows at once, in every tab, and is saved behind it. */

import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Preferences
 * @property {"normal" | "large" | "largest"} tile_size
 * @property {"normal" | "high"} contrast
 * @property {"ours" | "boxed"} colours
 * @property {"none" | "colour" | "number"} sort
 * @property {"green" | "blue" | "red" | "slate"} felt
 * @property {boolean} sound
 * @property {boolean} vibration
 * @property {"full" | "reduced"} motion
 * @property {"slow" | "normal" | "fast"} rival_speed
 * @property {string} face
 *
 * @typedef {keyof Preferences} Name
 * @typedef {"saving" | "saved" | "waiting" | "refused"} Saving
 */

const STYLED = ["tile_size", "contrast", "colours", "felt", "motion"];
const RETRY_MS = 5000;

/** Node, which tests the table's state, has no page. */
const page = /** @type {Document | undefined} */ (globalThis.document);

/** @type {Preferences} */
const values = {
  tile_size: "normal",
  contrast: "normal",
  colours: "ours",
  sort: "none",
  felt: "green",
  sound: true,
  vibration: true,
  motion: "full",
  rival_speed: "normal",
  face: "koala",
  ...JSON.parse(page?.getElementById("preferences")?.textContent ?? "{}"),
};

/** @type {((name: Name) => void)[]} */
const changeListeners = [];
/** @type {((state: Saving) => void)[]} */
const savingListeners = [];
/** @type {Map<Name, string>} */
const unsaved = new Map();
let isSaving = false;

const otherTabs = page && new BroadcastChannel("meldhall:preferences");
otherTabs?.addEventListener("message", ({ data }) => apply(data.name, data.value));

/**
 * @template {Name} Key
 * @param {Key} name
 */
export function preference(name) {
  return values[name];
}

/**
 * @template {Name} Key
 * @param {Key} name
 * @param {Preferences[Key]} value
 */
export function setPreference(name, value) {
  apply(name, value);
  otherTabs?.postMessage({ name, value });
  unsaved.set(name, String(value));
  save();
}

/** @param {(name: Name) => void} listener */
export function onPreferenceChange(listener) {
  changeListeners.push(listener);
}

/** @param {(state: Saving) => void} listener */
export function onSaving(listener) {
  savingListeners.push(listener);
}

/** Either the preference or the device's own setting is enough. */
export function wantsStillness() {
  if (values.motion === "reduced") return true;
  return Boolean(page) && matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/**
 * @template {Name} Key
 * @param {Key} name
 * @param {Preferences[Key]} value
 */
function apply(name, value) {
  if (values[name] === value) return;
  values[name] = value;
  if (STYLED.includes(name)) {
    page?.documentElement.setAttribute(`data-${name.replace("_", "-")}`, String(value));
  }
  for (const listener of changeListeners) listener(name);
}

/** One request at a time, so that the last choice is the one that is kept. */
async function save() {
  const form = /** @type {HTMLFormElement | null} */ (page?.getElementById("preferences-form"));
  if (!form || isSaving || !unsaved.size) return;
  isSaving = true;
  tell("saving");
  const sent = [...unsaved];
  const state = await send(form, sent);
  isSaving = false;
  if (state === "waiting") {
    setTimeout(save, RETRY_MS);
  } else {
    for (const [name, value] of sent) if (unsaved.get(name) === value) unsaved.delete(name);
    if (state === "saved" && sent.some(([name]) => name === "sound")) remember("muted", null);
    if (unsaved.size) return save();
  }
  tell(state);
}

/**
 * @param {HTMLFormElement} form
 * @param {[Name, string][]} changes
 * @returns {Promise<Saving>}
 */
async function send(form, changes) {
  const body = new URLSearchParams(changes);
  body.set("csrfmiddlewaretoken", String(new FormData(form).get("csrfmiddlewaretoken")));
  try {
    const { ok, status } = await fetch(form.action, { method: "POST", body, keepalive: true });
    return ok ? "saved" : status === 429 || status >= 500 ? "waiting" : "refused";
  } catch {
    return "waiting";
  }
}

/** @param {Saving} state */
function tell(state) {
  for (const listener of savingListeners) listener(state);
}

// The first release kept this one preference in the browser.
if (page && recall("muted") === true) setPreference("sound", false);
