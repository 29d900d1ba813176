// Prints the page's verdict on each meld that comes in as JSON.
import { json } from "node:stream/consumers";
import { arrange, fault, worth } from "../../static/js/table/state/melds.js";

const melds = await json(process.stdin);
console.log(JSON.stringify(melds.map((meld) => [fault(meld), worth(meld), arrange(meld)])));
