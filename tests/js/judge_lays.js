// For each lay that comes in as JSON, prints the table that the page expects, or null if it objects.
import { json } from "node:stream/consumers";
import { Game } from "../../static/js/games/tile-rummy/game.js";
import { arrange, fault, followRules } from "../../static/js/table/state/melds.js";
import { faceOf } from "../../static/js/table/state/tiles.js";
import { Workspace } from "../../static/js/table/state/workspace.js";

function judge({ rules, you, play, table }) {
  const [view, workspace] = [{ rules, you, round: { play } }, new Workspace()];
  const game = new Game({ workspace });
  followRules(rules);
  const locked = game.locksTable(view);
  workspace.receive({ ...play, round: "1", turn: 1, active: true, mayLay: true, locked });
  workspace.propose(table);
  const { draft, laid } = workspace;
  const isLegal = laid.length > 0 && !draft.some(fault) && game.judge(view).legal;
  return isLegal ? draft.map((meld) => arrange(meld).map(faceOf)) : null;
}

console.log(JSON.stringify((await json(process.stdin)).map(judge)));
