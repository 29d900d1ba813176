/** Waits for the answer to "That's me", then shows the room again. */

import { byId } from "../lib/dom.js";

const POLL_MS = 1500;
const statusUrl = byId("claim").dataset.statusUrl ?? "";

async function poll() {
  try {
    const { waiting } = await (await fetch(statusUrl)).json();
    if (!waiting) return location.reload();
  } catch {
    // Offline for now; ask again.
  }
  setTimeout(poll, POLL_MS);
}

setTimeout(poll, POLL_MS);
