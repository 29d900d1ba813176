/** Everyone in the room, with muting and reporting, and the host's say over who comes in. */

import { button, byId, element, rebuild, setText } from "../lib/dom.js";
import { faceElement } from "../lib/faces.js";
import { gettext, isolate, pgettext } from "../lib/i18n.js";
import { named } from "../lib/names.js";
import { ask, toast } from "../lib/notices.js";
import { isMuted, toggleMute } from "./mutes.js";

/** @import { RoomPlayer, RoomView } from "./messages.js" */
/** @import { Session } from "./session.js" */

export class People {
  #session;
  #redraw;
  /** @type {{message?: number, player?: number}} */
  #reported = {};

  /**
   * @param {Session} session
   * @param {() => void} redraw
   */
  constructor(session, redraw) {
    this.#session = session;
    this.#redraw = redraw;
    byId("host-tools").addEventListener("change", async ({ target }) => {
      if (!(target instanceof HTMLInputElement)) return;
      if (!(await session.command({ type: "guard", [target.name]: target.checked }))) redraw();
    });
    byId("replace-link").addEventListener("click", async () => {
      const detail = gettext("The old link and code stop working. Everyone who is here stays.");
      if (await ask(gettext("Replace the link?"), detail, gettext("Replace"))) {
        await session.command({ type: "replace_link" });
      }
    });
    byId("report-form").addEventListener("submit", async (event) => {
      event.preventDefault();
      const reason = byId("report-reason", HTMLInputElement).value;
      byId("report", HTMLDialogElement).close();
      if (await session.command({ type: "report", reason, ...this.#reported })) {
        toast(gettext("Thank you. A moderator will look at it."));
      }
    });
  }

  /**
   * @param {string} name
   * @param {{message?: number, player?: number}} what
   */
  report(name, what, quote = "") {
    this.#reported = what;
    byId("people", HTMLDialogElement).close();
    setText(byId("report-title"), gettext("Report %(name)s", { name: isolate(name) }));
    setText(byId("report-quote"), quote);
    byId("report-reason", HTMLInputElement).value = "";
    byId("report", HTMLDialogElement).showModal();
  }

  /** @param {RoomPlayer} player */
  async remove(player) {
    byId("people", HTMLDialogElement).close();
    const bar = player.rival ? false : await this.#askHowToRemove(player);
    if (bar !== null) await this.#session.command({ type: "remove", player: player.id, bar });
  }

  /**
   * @param {RoomPlayer} player
   * @returns {Promise<boolean | null>} Whether to bar them too, or `null` to leave them be.
   */
  #askHowToRemove({ id, name }) {
    const { room, match } = this.#session;
    const isSeated = room?.players.some((player) => player.id === id);
    const dialog = byId("remove", HTMLDialogElement);
    setText(byId("remove-title"), gettext("Remove %(name)s?", { name: isolate(name) }));
    setText(byId("remove-only"), isSeated ? gettext("Free the seat") : gettext("Send out"));
    byId("remove-in-play").hidden = !(isSeated && match?.status === "playing");
    byId("remove-locked").hidden = !room?.locked;
    byId("remove-barring").hidden = id === room?.owner;
    dialog.returnValue = "";
    dialog.showModal();
    return new Promise((resolve) => {
      const answer = () => resolve(dialog.returnValue ? dialog.returnValue === "bar" : null);
      dialog.addEventListener("close", answer, { once: true });
    });
  }

  /** @param {RoomPlayer} player */
  async #handOver({ id, name }) {
    byId("people", HTMLDialogElement).close();
    const question = gettext("Hand the table to %(name)s?", { name: isolate(name) });
    const detail = gettext("They become its keeper and its host. The link and standings stay.");
    if (await ask(question, detail, gettext("Hand it over"))) {
      await this.#session.command({ type: "hand_over_table", player: id });
    }
  }

  /** @param {RoomView} room */
  render(room) {
    const { isHost, playerId, match } = this.#session;
    const others = [...room.players, ...room.watchers].filter(
      ({ id, rival }) => id !== playerId && !rival,
    );
    const isRated = Boolean(match?.rated && match.status === "playing");
    const facts = [others, others.map(({ person }) => isMuted(person)), isHost, isRated, room.keeper];
    rebuild(byId("people-list"), facts, () => [
      ...others.map((player) => {
        const isWatching = room.watchers.includes(player);
        return this.#row(player, isWatching, isHost && (isWatching || !isRated));
      }),
      !others.length &&
        element("li", {}, element("span", { class: "quiet" }, gettext("Nobody else is here."))),
    ]);
    byId("host-tools").hidden = !isHost;
    byId("bars").hidden = !(isHost && room.barred.length);
    rebuild(byId("bar-list"), room.barred, () =>
      room.barred.map(({ person, name }) => {
        const lift = () => this.#session.command({ type: "lift_bar", person });
        return element(
          "li",
          {},
          element("span", {}, element("bdi", { class: "player-name" }, name)),
          button(gettext("Lift the bar"), lift, "button small"),
        );
      }),
    );
    for (const input of byId("host-tools").querySelectorAll("input")) {
      input.checked = input.name === "locked" ? room.locked : room.spectators;
    }
  }

  /**
   * @param {RoomPlayer} player
   * @param {boolean} isWatching
   * @param {boolean} mayRemove
   */
  #row(player, isWatching, mayRemove) {
    const mute = () => {
      toggleMute(player.person ?? 0);
      this.#redraw();
    };
    return element(
      "li",
      {},
      faceElement(player.face),
      element(
        "span",
        { class: "grows" },
        ...named(player, "player-name"),
        isWatching && ` · ${gettext("watching")}`,
      ),
      button(isMuted(player.person) ? gettext("Unmute") : gettext("Mute"), mute, "button small"),
      button(
        pgettext("verb", "Report"),
        () => this.report(player.name, { player: player.id }),
        "button small",
      ),
      mayRemove && button(gettext("Remove"), () => this.remove(player), "button small"),
      player.member &&
        this.#session.room?.keeper === this.#session.playerId &&
        button(gettext("Make keeper"), () => this.#handOver(player), "button small"),
    );
  }
}
