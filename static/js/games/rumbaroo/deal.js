/** How Rumbaroo is dealt, for the page that checks a deal. */

import { NUMBERS, times } from "../../replay/deal.js";
import { COLOURS, numberOf } from "../../table/state/tiles.js";
import { dressAction, nameOf } from "./actions.js";

const inEachColour = (/** @type {string[]} */ ...actions) =>
  actions.flatMap((action) => COLOURS.map((colour) => `${colour}-${action}`));

const JOEY = [...NUMBERS, ...times(4, "J"), ...inEachColour("hop", "rang", "pouch")];
const WALLABY = [...JOEY, ...inEachColour("dingo", "mob"), ...times(4, "billa")];
const BIG_RED = [
  ...WALLABY,
  ...inEachColour("swap", "croc"),
  "R-dust",
  "Y-dust",
  "B-didge",
  "G-didge",
];

/** @param {string[]} pool */
const startThePile = (pool) => pool.splice(pool.findIndex(numberOf), 1);
/** @param {string[]} bag */
const recipe = (bag) => ({ bag, handSize: 12, setUp: startThePile });

export const RECIPES = { joey: recipe(JOEY), wallaby: recipe(WALLABY), "big-red": recipe(BIG_RED) };
export const FACES = { nameOf, dress: dressAction };
