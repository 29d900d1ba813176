/** Keeps the home page's challenges current. The markup is the server's, which escapes every name. */

import { byId } from "../lib/dom.js";
import { poll } from "./polling.js";

const POLL_MS = 4000;
const holder = byId("challenges");

poll(holder.dataset.url ?? "", POLL_MS, async (response) => {
  const page = new DOMParser().parseFromString(await response.text(), "text/html");
  const [fresh, shown] = [page, holder].map((within) => within.querySelector("section"));
  // Only for news, since a button that is replaced loses its focus and its tap.
  if (fresh && fresh.dataset.state !== shown?.dataset.state) holder.replaceChildren(fresh);
});
