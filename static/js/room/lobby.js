/** The room before the deal: who is here, the settings, and Start. */

import { byId, setText } from "../lib/dom.js";
import { gettext, isolate, listed, ngettext } from "../lib/i18n.js";
import { ask } from "../lib/notices.js";
import { Gathering } from "./gathering.js";
import { Settings } from "./settings.js";

/** @import { RoomPlayer, RoomView } from "./messages.js" */
/** @import { People } from "./people.js" */
/** @import { Session } from "./session.js" */

export class Lobby {
  #session;
  #gathering;
  #settings;
  #start = byId("start", HTMLButtonElement);

  /**
   * @param {Session} session
   * @param {People} people
   */
  constructor(session, people) {
    this.#gathering = new Gathering(session, people);
    this.#session = session;
    this.#settings = new Settings(session);
    this.#start.addEventListener("click", () => this.#deal());
    byId("sit").addEventListener("click", () => session.command({ type: "sit" }));
    byId("leave-room").addEventListener("click", () => session.leave());
    byId("keep-form").addEventListener("submit", async (event) => {
      event.preventDefault();
      byId("keep", HTMLDialogElement).close();
      await session.command({
        type: "keep_table",
        name: byId("table-name", HTMLInputElement).value,
      });
    });
    byId("rename-form").addEventListener("submit", async (event) => {
      event.preventDefault();
      const name = byId("new-name", HTMLInputElement).value;
      byId("rename", HTMLDialogElement).close();
      await session.command({ type: "rename", name });
    });
  }

  async #deal() {
    const session = this.#session;
    const away = session.room?.players.filter(({ left_out }) => left_out) ?? [];
    const question = gettext("Start without %(names)s?", { names: namesOf(away) });
    const detail = gettext("Nobody is dealt in while away. They give up their seat for this match.");
    if (away.length && !(await ask(question, detail, gettext("Start")))) return;
    this.#start.disabled = true;
    const taken = await session.command({ type: "start", without: away.map(({ id }) => id) });
    if (!taken && session.room) this.render(session.room);
  }

  /** @param {RoomView} room */
  render(room) {
    const { isHost, playerId } = this.#session;
    const players = room.players.filter((player) => !player.left);
    this.#gathering.render(players, room);
    this.#settings.render(room);
    const isMember = players.some((player) => player.id === playerId && player.member);
    const isStandIn = players.some(({ id }) => id === room.owner && id !== playerId);
    const mayKeep = isHost && isMember && !isStandIn;
    byId("locked-note").hidden = !room.locked;
    setText(byId("room-name"), room.name);
    byId("standings-link").hidden = !room.name;
    byId("keep-table").hidden = room.name ? room.keeper !== playerId : !mayKeep;
    setText(
      byId("keep-table"),
      room.name ? gettext("Rename the table") : gettext("Keep as a regular table"),
    );
    byId("sit").hidden = !this.#session.may("sit");
    this.#start.hidden = !isHost;
    const away = players.filter(({ left_out }) => left_out);
    const areTooFew = players.length - away.length < room.fewest_seats;
    this.#start.disabled = areTooFew;
    const host = isolate(players.find((player) => player.id === room.host)?.name ?? "");
    const names = namesOf(away);
    const ifTooFew = names
      ? ngettext(
          "Wait for %(names)s to come back, or add a rival.",
          "Wait for %(names)s to come back, or add a rival.",
          away.length,
          { names },
        )
      : gettext("Invite a friend, or add a rival.");
    const ifEnough = names && gettext("Away, and so not dealt in: %(names)s", { names });
    const forHost = areTooFew ? ifTooFew : ifEnough;
    setText(
      byId("start-note"),
      isHost ? forHost : gettext("Waiting for %(name)s to start the match.", { name: host }),
    );
  }
}

/** @param {RoomPlayer[]} players */
function namesOf(players) {
  return listed(players.map(({ name }) => isolate(name)));
}
