/** "Try again": one of the player's own past turns, on the practice table. */

import { byId } from "../lib/dom.js";
import { gettext, ngettext } from "../lib/i18n.js";
import { openPractice } from "./practice_table.js";
import { post } from "./requests.js";

/** @typedef {{found: boolean, laid: number, went_out: boolean}} Verdict */

/**
 * @type {{round: number, move: number, could: number, goes_out: boolean, hint: string,
 *   review: string, next: string | null}}
 */
const task = JSON.parse(byId("task").textContent ?? "");
const onward = task.next
  ? { label: gettext("Next turn"), href: task.next }
  : { label: gettext("Back to your review"), href: task.review };

const table = await openPractice({ onVerdict, advise: () => post(task.hint) });
setTask();

function setTask() {
  table.coach.say({
    title: gettext("Round %(round)s, move %(move)s.", { round: task.round, move: task.move }),
    text: task.goes_out
      ? gettext("You can go out here. Lay your whole rack.")
      : ngettext(
          "%(count)s tile can go down here. Can you find it?",
          "%(count)s tiles can go down here. Can you lay them all?",
          task.could,
        ),
    actions: task.next ? [{ label: gettext("Skip"), href: task.next }] : [],
  });
}

/** @param {Verdict} verdict */
function onVerdict({ found, laid, went_out }) {
  if (found) {
    const text = went_out
      ? gettext("You went out.")
      : ngettext("You laid %(count)s tile.", "You laid %(count)s tiles.", laid);
    const actions = [{ ...onward, primary: true }];
    return table.coach.say({ title: gettext("You found it!"), text, tone: "good", actions });
  }
  const again = () => {
    table.restart();
    setTask();
  };
  table.coach.say({
    title: gettext("There is more here."),
    text: laid
      ? ngettext(
          "You laid %(laid)s, and %(count)s tile can go down.",
          "You laid %(laid)s, and %(count)s tiles can go down.",
          task.could,
          { laid },
        )
      : ngettext(
          "%(count)s tile can be laid instead.",
          "%(count)s tiles can be laid instead.",
          task.could,
        ),
    tone: "bad",
    actions: [{ label: gettext("Try again"), act: again, primary: true }, onward],
  });
}
