/** An open challenge's page follows it: to the table, or to the news that it is over. */

import { byId } from "../lib/dom.js";
import { poll } from "./polling.js";

const POLL_MS = 1500;
const { url = "", statusUrl = "" } = byId("challenge").dataset;
let isLeaving = false;

// The answer to a button of this page leads on by itself.
byId("answers").addEventListener("submit", () => (isLeaving = true));
addEventListener("pageshow", () => (isLeaving = false));

poll(statusUrl, POLL_MS, async (response) => {
  if ((await response.json()).state === "open" || isLeaving) return;
  isLeaving = true;
  location.replace(url);
});
