/** Discard and Keep. Neither is ever where Draw is, so a second tap on Draw does nothing. */

import { setText } from "../../lib/dom.js";
import { gettext } from "../../lib/i18n.js";

const VERBS = {
  discard: gettext("Discard"),
  snap: gettext("Snap back"),
  give: gettext("Pass it on"),
};

/** @param {{verb: keyof typeof VERBS, mayTry: boolean, isNext: boolean, hasDrawn: boolean, isFree: boolean}} state */
export function renderButtons({ verb, mayTry, isNext, hasDrawn, isFree }) {
  const [play, keep] = ["play-tile", "keep-tile"].map((id) => document.getElementById(id));
  // A replay has neither.
  if (!(play instanceof HTMLButtonElement && keep instanceof HTMLButtonElement)) return;
  setText(play, VERBS[verb]);
  play.disabled = !mayTry;
  play.classList.toggle("primary", isNext);
  keep.hidden = !hasDrawn;
  keep.disabled = !isFree;
}
