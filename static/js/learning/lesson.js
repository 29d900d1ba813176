/** A lesson's page: one task after another on the practice table. */

import { byId } from "../lib/dom.js";
import { gettext } from "../lib/i18n.js";
import { openPractice } from "./practice_table.js";
import { post } from "./requests.js";

/** @import { Round } from "../room/messages.js" */

/**
 * @typedef {{title: string, says: string, points_at: string[], has_hint: boolean}} Task
 * @typedef {{met: boolean, words: string, next: Round | null, own_way: boolean}} Verdict
 *
 * @typedef {object} Lesson
 * @property {number} place
 * @property {Task[]} tasks
 * @property {boolean} is_first
 * @property {string | null} next_url
 * @property {string} list_url
 * @property {string} hint_url
 */

/** @type {Lesson} */
const lesson = JSON.parse(byId("lesson").textContent ?? "");
const table = await openPractice({
  onVerdict,
  advise: () => post(lesson.hint_url + location.search),
});

/** @param {() => void} setOut Puts the task's tiles on the table. */
function startTask(setOut) {
  const { place, tasks } = lesson;
  const task = tasks[place];
  if (!task) return;
  table.offersHints = task.has_hint;
  table.pointsAt = task.points_at;
  setOut();
  const values = { number: place + 1, count: tasks.length, title: task.title };
  const title = tasks.length > 1 ? gettext("%(number)s of %(count)s: %(title)s", values) : task.title;
  table.coach.say({ title, text: task.says });
}

/** @param {Verdict} verdict */
function onVerdict({ met, words, next, own_way }) {
  if (!met) {
    const act = () => startTask(() => table.restart());
    const actions = [{ label: gettext("Try again"), act, primary: true }];
    table.coach.say({ title: gettext("Not quite"), text: words, tone: "bad", actions });
  } else if (next) {
    const actions = [{ label: gettext("Next"), act: () => goOn(next, own_way), primary: true }];
    const title = own_way ? gettext("Your way works too") : gettext("That’s it");
    const text = own_way ? `${words} ${gettext("The lesson goes on from its own move.")}` : words;
    table.coach.say({ title, text, tone: "good", actions });
  } else {
    const title = lesson.is_first ? gettext("You can play!") : gettext("Lesson done");
    table.coach.say({ title, text: words, tone: "good", actions: waysOn() });
  }
}

/**
 * @param {Round} next
 * @param {boolean} wentOwnWay
 */
function goOn(next, wentOwnWay) {
  lesson.place++;
  history.replaceState(null, "", `?step=${lesson.place + 1}`);
  // A needless call is a move too, after which the two logs no longer line up.
  const { log } = table.view.round;
  const kindsOf = (/** @type {Round["log"]} */ moves) => moves.map(({ lines }) => lines[0]?.kind);
  const follows = !wentOwnWay && `${kindsOf(log)}` === `${kindsOf(next.log.slice(0, log.length))}`;
  startTask(() => (follows ? table.begin(next) : table.restart(next)));
}

function waysOn() {
  const { is_first, next_url, list_url } = lesson;
  const act = () => byId("first-match").click();
  const all = { label: gettext("All lessons"), href: list_url };
  if (is_first) return [all, { label: gettext("Play a first match"), act, primary: true }];
  if (next_url) return [all, { label: gettext("Next lesson"), href: next_url, primary: true }];
  return [all, { label: gettext("Play a match"), act, primary: true }];
}

startTask(() => table.begin());
