// Prints the page's own deal for each game, seed and number of seats that comes in as JSON.
import { readdirSync } from "node:fs";
import { json } from "node:stream/consumers";
import { dealOf } from "../../static/js/replay/deal.js";

const games = new URL("../../static/js/games/", import.meta.url);
const recipes = {};
for (const family of readdirSync(games)) {
  Object.assign(recipes, (await import(new URL(`${family}/deal.js`, games))).RECIPES);
}
const rounds = await json(process.stdin);
console.log(JSON.stringify(rounds.map(([game, ...rest]) => dealOf(recipes[game], ...rest))));
