/** A club night's own page: it stays current, and takes a player to each of their tables. */

import { byId } from "../lib/dom.js";
import { recall, remember } from "../lib/storage.js";
import { keepAwake } from "../room/wake_lock.js";
import { enableDesk } from "./desk.js";
import { follow } from "./live.js";

/** Only once for each table, so that they can come back for a look at the standings. */
function goToTable() {
  const link = document.getElementById("your-table");
  const field = document.activeElement;
  const isTyping = field instanceof HTMLInputElement && !field.readOnly && field.value !== "";
  // A phone that locked itself between stages would make its owner a no-show.
  keepAwake("awaitsTable" in byId("event").dataset);
  if (!(link instanceof HTMLAnchorElement) || isTyping) return;
  if (recall("event-table") === link.pathname) return;
  remember("event-table", link.pathname);
  location.assign(link.href);
}

function personalise() {
  // The standings are the same for everyone, as the server sends them.
  document.getElementById(`row-${byId("event").dataset.you}`)?.setAttribute("aria-current", "true");
  goToTable();
}

enableDesk(follow(personalise));
personalise();
