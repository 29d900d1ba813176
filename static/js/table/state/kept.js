/** What a player's side of the table keeps through a reload, and how each new view changes it. */

import { changesTo, withChanges } from "./draft.js";
import { remembering } from "./felt.js";
import { follow } from "./identity.js";
import { holding, sorted } from "./rack.js";
import { faceOf } from "./tiles.js";

/** @import { Changes, Draft } from "./draft.js" */
/** @import { Felt } from "./felt.js" */
/** @import { Position } from "./identity.js" */
/** @import { Meld } from "./melds.js" */
/** @import { Slots, SortOrder } from "./rack.js" */

/**
 * @typedef {object} Situation
 * @property {string} round Names the round, the match and the seat.
 * @property {number} turn
 * @property {Draft} table
 * @property {Meld} hand
 * @property {boolean} active This seat is being waited for.
 * @property {boolean} mayLay
 * @property {boolean} locked The melds already on the table may not be touched.
 * @property {boolean} [timedOut] This seat's last turn ended because its time ran out.
 *
 * @typedef {object} Plan
 * @property {Changes[]} steps
 * @property {number | null} offeredOn The turn on which it could first have been laid.
 *
 * @typedef {object} Kept
 * @property {string} round
 * @property {number} turn
 * @property {boolean} active
 * @property {Position} position As the server has it.
 * @property {Slots} slots A tile that is out in the draft keeps its slot.
 * @property {SortOrder | null} order That in which the rack is kept.
 * @property {Draft[]} steps The draft after each step of this turn.
 * @property {boolean} isPlan The steps were made while waiting.
 * @property {Plan | null} plan Put aside whenever the player has to act, so that it hinders nothing.
 * @property {boolean} planLost A move took tiles that the plan needed.
 * @property {Meld} fresh Tiles just drawn, or just laid by someone else.
 * @property {Changes | null} shelved A draft that ran out of time.
 * @property {Felt | null} felt Unknown until the page has measured it.
 */

/**
 * @param {string} round
 * @returns {Kept}
 */
export function blank(round) {
  return {
    round,
    turn: 0,
    active: false,
    position: { table: [], hand: [], serial: 0 },
    slots: [],
    order: null,
    steps: [],
    isPlan: false,
    plan: null,
    planLost: false,
    fresh: [],
    shelved: null,
    felt: null,
  };
}

/** @param {Kept} kept */
export function draftOf({ steps, position }) {
  return steps.at(-1) ?? position.table;
}

/** @param {Kept} kept */
export function isChanged(kept) {
  return JSON.stringify(draftOf(kept)) !== JSON.stringify(kept.position.table);
}

/** @param {Kept} kept */
export function putPlanAside(kept) {
  if (!kept.isPlan) return;
  const steps = kept.steps.map((step) => changesTo(kept.position.table, step));
  if (isChanged(kept)) kept.plan = { steps, offeredOn: null };
  [kept.steps, kept.isPlan] = [[], false];
}

/** @param {Kept} kept */
export function resumePlan(kept) {
  if (kept.plan) [kept.steps, kept.isPlan, kept.plan] = [planSteps(kept), true, null];
}

/**
 * The steps of the plan that was put aside, on the table as it is now.
 * @param {Kept} kept
 */
export function planSteps({ plan, position }) {
  return (plan?.steps ?? [])
    .map((changes) => withChanges(position.table, position.hand, changes))
    .filter((step) => step !== null);
}

/**
 * What is kept once the server has said how things stand. Any plan is left put aside.
 * @param {Kept} previous
 * @param {Situation} now
 * @param {Meld} selection
 * @returns {Kept}
 */
export function advance(previous, now, selection) {
  const isNewRound = now.round !== previous.round;
  const kept = isNewRound ? { ...blank(now.round), order: previous.order } : { ...previous };
  putPlanAside(kept);
  const [before, draft] = [kept.position, draftOf(kept)];
  const laid = draft.flat().filter((tile) => before.hand.includes(tile));
  const wasMyLay = laid.length > 0 && sameFaces(draft.flat(), now.table.flat());
  const leaving = [...laid, ...selection].filter((tile) => before.hand.includes(tile));
  const hand = [...before.hand.filter((tile) => !leaving.includes(tile)), ...leaving];
  const table = wasMyLay ? draft : before.table;
  const position = follow({ ...before, hand, table }, now.table, now.hand);
  const handChanged = String([...before.hand].sort()) !== String([...position.hand].sort());
  const moved = handChanged || JSON.stringify(before.table) !== JSON.stringify(position.table);

  const known = new Set([...before.table.flat(), ...before.hand]);
  const arrived = [
    ...position.table.flat().filter((tile) => !known.has(tile)),
    ...position.hand.filter((tile) => !before.hand.includes(tile)),
  ];
  const isNewTurn = now.turn !== kept.turn;
  // A mark lasts until its owner's next turn has ended, so it is there when they come to look.
  const myTurnEnded = kept.active && isNewTurn;
  const timedOut = now.timedOut && isNewTurn && isChanged(kept) && !wasMyLay;
  const slots = holding(kept.slots, position.hand);
  const order = isNewRound ? (kept.order ?? "colour") : handChanged && kept.order;
  const { plan, lost } = carryPlan(kept.plan, position, now);
  const mayReturn = [...position.table, ...(plan?.steps.flatMap(({ made }) => made) ?? [])];
  return {
    ...kept,
    turn: now.turn,
    active: now.active,
    position,
    slots: order ? sorted(slots, order) : slots,
    steps: moved || isNewTurn || !now.mayLay ? [] : kept.steps,
    plan,
    planLost: lost || (kept.planLost && !myTurnEnded),
    fresh: isNewRound ? [] : [...(myTurnEnded ? [] : kept.fresh), ...arrived],
    shelved: timedOut ? changesTo(before.table, draft) : myTurnEnded ? null : kept.shelved,
    felt: kept.felt && moved ? remembering(kept.felt, mayReturn) : kept.felt,
  };
}

/**
 * A plan lasts until the end of the turn that it was made for, unless its tiles move first.
 * @param {Plan | null} plan
 * @param {Position} position
 * @param {Situation} now
 */
function carryPlan(plan, { table, hand }, { turn, mayLay }) {
  const last = plan?.steps.at(-1);
  if (!plan || !last) return { plan: null, lost: false };
  const fits = withChanges(table, hand, last) !== null;
  // Once it has been offered, what became of it was the player's own doing, and is no news.
  if (plan.offeredOn !== null)
    return { plan: fits && plan.offeredOn === turn ? plan : null, lost: false };
  return { plan: fits ? { ...plan, offeredOn: mayLay ? turn : null } : null, lost: !fits };
}

/**
 * @param {Meld} one
 * @param {Meld} other
 */
function sameFaces(one, other) {
  return one.map(faceOf).sort().join() === other.map(faceOf).sort().join();
}
