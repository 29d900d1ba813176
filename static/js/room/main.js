/** The room's page: the lobby until there is a match, then the table. */

import { byId } from "../lib/dom.js";
import { reviewQuestions } from "../lib/notices.js";
import { Table } from "../table/table.js";
import { placeNotices, renderBanners } from "./banners.js";
import { Chat } from "./chat.js";
import { RoomLink } from "./link.js";
import { Lobby } from "./lobby.js";
import { People } from "./people.js";
import { Session } from "./session.js";
import { keepAwake } from "./wake_lock.js";

const { code = "", id = "", family, event } = byId("room").dataset;
const { Game } = await import(`../games/${family}/game.js`);
const clubNight = event && (await import("../events/at_table.js"));

const link = new RoomLink(code);
const session = new Session(link.socketUrl, render);
const people = new People(session, render);
const lobby = new Lobby(session, people);
const chat = new Chat(session, people);
const table = new Table(session, Game, id);
/** @type {Promise<typeof import("../notifications/room_offer.js") | null> | undefined} */
let offers;

if (clubNight) clubNight.leadBack(session, event);
if (location.search) history.replaceState(null, "", location.pathname);

function render() {
  const { room, match } = session;
  renderBanners(session);
  keepAwake(match?.status === "playing" && !match.paused);
  // The match's view follows the room's, and the lobby should not flash between the two.
  if (!room || (room.match && !match)) return;
  link.follow(room.code, session.isHost);
  byId("watching-note").hidden = !session.isWatching;
  document.body.dataset.screen = match ? "table" : "lobby";
  if (match) table.follow(match);
  else lobby.render(room);
  people.render(room);
  chat.render(room);
  placeNotices(match !== null);
  if (!match || match.pace === "days") offers ??= import("../notifications/room_offer.js").catch(() => null);
  offers?.then((module) => module?.offerNotifications(session));
  reviewQuestions(`${match?.id} ${session.isHost} ${session.isWatching}`);
}
