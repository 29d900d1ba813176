// Prints the page's own deal for each game, seed and number of seats that comes in as JSON.
import { json } from "node:stream/consumers";
import { dealOf } from "../../static/js/replay/deal.js";

console.log(JSON.stringify((await json(process.stdin)).map((round) => dealOf(...round))));
