/** When and where a room offers notifications. */

import { button, byId, element } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { toast } from "../lib/notices.js";
import { decline, Offer } from "./offer.js";
import { obstacle, pushState } from "./subscription.js";

/** @import { Session } from "../room/session.js" */
/** @typedef {"lobby" | "table" | "start" | null} Moment */

/** @type {Moment} */
let moment = null;
/** @type {HTMLElement | null} */
let shown = null;

/** @param {Session} session */
export async function offerNotifications(session) {
  const now = momentOf(session);
  if (now === moment) return;
  moment = now;
  shown?.remove();
  if (!now) return;
  const made = await { lobby: lobbyCard, table: tableNote, start: startButton }[now]();
  if (!made || moment !== now) return;
  shown?.remove();
  shown = made;
  if (now === "table") byId("floats").prepend(made);
  else if (now === "lobby") byId("lobby-chat").before(made);
  else byId("lobby").querySelector(".lobby-extras")?.prepend(made);
}

/**
 * @param {Session} session
 * @returns {Moment}
 */
function momentOf({ room, match, isWatching, isHost }) {
  if (!room || isWatching) return null;
  // At the live pace, the host is there when it starts.
  if (!match) return room.pace === "days" ? "lobby" : isHost ? null : "start";
  const { you, round, status, pace } = match;
  const isWaiting = pace === "days" && status === "playing" && !round.waiting.includes(you);
  const hasMoved = round.log.some(({ lines }) => lines[0]?.seat === you);
  return isWaiting && hasMoved ? "table" : null;
}

async function lobbyCard() {
  const offer = await fetchOffer();
  if (!offer || !(await offer.isUnanswered())) return null;
  offer.card.hidden = false;
  return offer.card;
}

async function tableNote() {
  const offer = await fetchOffer();
  if (!offer || !(await offer.isUnanswered())) return null;
  const note = element(
    "div",
    { class: "note is-tip push-note", role: "status" },
    element("p", {}, gettext("Be told when it is your turn?")),
    button(gettext("Not now"), () => (decline(), note.remove()), "button small"),
    button(gettext("Tell me"), () => (accept(offer), note.remove()), "button small primary"),
  );
  return note;
}

async function startButton() {
  if ((await pushState()) === "on") return null;
  const made = button(gettext("Tell me when it starts"), async () => {
    const offer = await fetched;
    if (offer && (await accept(offer))) made.remove();
  });
  // Fetched before the tap, after which a browser allows little time to ask for permission.
  const fetched = fetchOffer();
  return (await fetched) && made;
}

/**
 * One tap is enough where push works. Elsewhere a sheet says why not, and offers e-mail.
 * @param {Offer} offer
 */
async function accept(offer) {
  const state = await (obstacle() ? offer.switch.show() : offer.switch.turn(true));
  if (state === "on") toast(gettext("Notifications are on in this browser."));
  else if (state) openSheet(offer.card);
  return state === "on";
}

/** @param {HTMLElement} card */
function openSheet(card) {
  const sheet = element("dialog", { class: "sheet", "aria-label": gettext("Notifications") }, card);
  card.classList.replace("card", "sheet-body");
  card.hidden = false;
  sheet.addEventListener("close", () => sheet.remove());
  document.body.append(sheet);
  sheet.showModal();
}

/** Nothing while the site is out of reach: the next moment asks again. */
async function fetchOffer() {
  const query = new URLSearchParams({ next: location.pathname });
  const answer = await fetch(`/notifications/offer/?${query}`).catch(() => null);
  if (!answer?.ok) return null;
  const part = new DOMParser().parseFromString(await answer.text(), "text/html");
  const [card, styles] = [part.querySelector("section"), part.querySelector("link")];
  if (!card || !styles) return null;
  if (!document.getElementById(styles.id)) document.head.append(styles);
  return new Offer(card);
}
