/** A puzzle's page. The solution comes only with a hint. */

import { byId } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { openPractice } from "./practice_table.js";
import "./puzzle_day.js";
import { offerToShare } from "./puzzle_share.js";
import { post } from "./requests.js";

/** @typedef {{solved: boolean, title: string, words: string, share: string}} Verdict */

/**
 * @type {{
 *   title: string, changes: number, is_daily: boolean, earlier: Verdict | null,
 *   hint_url: string, next_url: string,
 * }}
 */
const puzzle = JSON.parse(byId("puzzle").textContent ?? "");
const table = await openPractice({ onVerdict, advise: () => post(puzzle.hint_url) });
// The game's own prompt would offer a pass.
table.game.prompt = () => gettext("Lay every tile");
table.redraw();

function pose() {
  table.coach.say({
    title: puzzle.title,
    text: ngettext(
      "Lay every tile of your rack. At least %(count)s meld must change.",
      "Lay every tile of your rack. At least %(count)s melds must change.",
      puzzle.changes,
    ),
  });
}

function again() {
  table.restart();
  pose();
}

/** @param {Verdict} verdict */
function onVerdict({ solved, title, words, share }) {
  const sharesFirst = puzzle.is_daily && share !== "";
  const onward = [
    { label: gettext("Play again"), act: again },
    ...(share ? [{ label: gettext("Share"), act: () => offerToShare(share), primary: sharesFirst }] : []),
    // Translators: Another puzzle.
    { label: gettext("Another"), href: puzzle.next_url, primary: !sharesFirst },
  ];
  table.coach.say({
    title,
    text: words,
    tone: solved ? "good" : "bad",
    actions: solved ? onward : [{ label: gettext("Try again"), act: again, primary: true }],
  });
}

if (puzzle.earlier) onVerdict(puzzle.earlier);
else pose();
