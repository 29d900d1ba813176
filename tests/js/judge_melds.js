// Prints the page's verdict on each meld that comes in as JSON, after the house rules.
import { json } from "node:stream/consumers";
import { arrange, fault, followRules, worth } from "../../static/js/table/state/melds.js";

const [rules, melds] = await json(process.stdin);
followRules(rules);
console.log(JSON.stringify(melds.map((meld) => [fault(meld), worth(meld), arrange(meld)])));
