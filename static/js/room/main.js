/** The room's page: the lobby until there is a match, then the table. */

import { byId } from "../lib/dom.js";
import { Table } from "../table/table.js";
import { renderBanners } from "./banners.js";
import { Lobby } from "./lobby.js";
import { Session } from "./session.js";
import { keepAwake } from "./wake_lock.js";

const { code = "", family } = byId("room").dataset;
const { Game } = await import(`../games/${family}/game.js`);

const session = new Session(`${location.origin.replace(/^http/, "ws")}/ws/r/${code}/`, render);
const lobby = new Lobby(session);
const table = new Table(session, Game, code);

if (location.search) history.replaceState(null, "", location.pathname);

function render() {
  const { room, match } = session;
  renderBanners(session);
  keepAwake(match?.status === "playing" && !match.paused);
  if (!room) return;
  // The match's view follows the room's, and the lobby should not flash between the two.
  // Someone who joined after the match has no view of it, and waits in the lobby for the next.
  const you = room.players.find((player) => player.id === session.playerId);
  if (room.match && !match && !you?.wants_rematch) return;
  document.body.dataset.screen = match ? "table" : "lobby";
  if (match) table.render(match);
  else lobby.render(room);
}
