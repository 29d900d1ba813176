/** The place to type in the chat or, for someone who may not, the reason. */

import { byId, setText } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { withLocalTimes } from "../lib/times.js";

/** @import { Session } from "./session.js" */

/** @type {string | undefined} */
let shownFor;

/** @param {Session} session */
export function renderChatBox({ room, you }) {
  const isSilenced = you !== undefined && !you.may.includes("chat");
  byId("say").hidden = byId("reactions").hidden = isSilenced;
  byId("no-chat").hidden = !isSilenced;
  // A mute that replaces another has a reason of its own.
  const lastMute = room?.notices.filter(({ code }) => code?.endsWith("muted")).at(-1);
  const situation = isSilenced ? `silenced ${lastMute?.id}` : "free";
  if (situation === shownFor) return;
  const isFirst = shownFor === undefined;
  shownFor = situation;
  const known = isFirst && isSilenced ? byId("no-chat").textContent : "";
  explain(known);
  if (isSilenced && !known) askWhy().then((why) => situation === shownFor && explain(why));
}

/** @param {string | null | undefined} why */
function explain(why) {
  setText(byId("no-chat"), why ? withLocalTimes(why) : gettext("You cannot chat just now."));
}

/** A mute's reason is private, so it is in this reader's page and not in the room's view. */
async function askWhy() {
  try {
    const page = await (await fetch(location.pathname)).text();
    return new DOMParser().parseFromString(page, "text/html").getElementById("no-chat")?.textContent;
  } catch {
    return undefined;
  }
}
