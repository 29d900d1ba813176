/** Keeps the home page's list of matches by the day current, and counts them in the tab's title. */

import { byId, closest } from "../lib/dom.js";
import { followCount } from "./count.js";
import { tellSeen } from "./requests.js";

const holder = byId("your-turn");
const title = document.title.replace(/^\(\d+\) /, "");
let shown = "";

followCount(holder.dataset.url ?? "", ({ count, html = "" }) => {
  document.title = count ? `(${count}) ${title}` : title;
  if (html === shown) return;
  const focused = closest(document.activeElement, "[data-match]")?.dataset.match;
  // The markup is the server's, which escapes every name.
  holder.innerHTML = shown = html;
  const links = [...holder.querySelectorAll("a")];
  links.find(({ dataset }) => dataset.match === focused)?.focus({ preventScroll: true });
  // A room that was waiting to start may have moved up into this list.
  for (const link of document.querySelectorAll(".waiting a"))
    if (links.some(({ pathname }) => pathname === link.getAttribute("href")))
      link.closest(document.querySelector(".waiting li + li") ? "li" : "section")?.remove();
});

// A table says for itself when its result has been seen. A match's record does not.
holder.addEventListener("click", ({ target }) => {
  const { match, ended } = closest(target, "[data-ended][href^='/matches/']")?.dataset ?? {};
  if (match) tellSeen(match, Number(ended), true);
});
