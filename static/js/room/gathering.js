/** The seats round the lobby's table, clockwise from its far side. */

import { button, byId, element, rebuild } from "../lib/dom.js";
import { faceElement } from "../lib/faces.js";
import { gettext } from "../lib/i18n.js";
import { named } from "../lib/names.js";
import { STRENGTHS } from "../table/render/words.js";

/** @import { RoomPlayer, RoomView } from "./messages.js" */
/** @import { People } from "./people.js" */
/** @import { Session } from "./session.js" */

export class Gathering {
  #session;
  #people;
  /** @type {Set<number>} Only a newcomer is seen to sit down. */
  #seated = new Set();

  /**
   * @param {Session} session
   * @param {People} people
   */
  constructor(session, people) {
    this.#session = session;
    this.#people = people;
  }

  /**
   * @param {RoomPlayer[]} players
   * @param {RoomView} room
   */
  render(players, room) {
    const facts = [players, room.most_seats, room.host, room.keeper, this.#session.playerId];
    byId("strengths").hidden = !players.some(({ rival }) => rival);
    rebuild(byId("players"), facts, () => {
      const seats = [
        ...players.map((player) => this.#seat(player, room)),
        ...Array.from({ length: room.most_seats - players.length }, () => this.#emptySeat()),
      ];
      this.#seated = new Set(players.map(({ id }) => id));
      return placeRoundTheTable(seats);
    });
  }

  #emptySeat() {
    const chair = element("span", { class: "chair", "aria-hidden": "true" });
    if (!this.#session.isHost) {
      const label = element("span", { class: "player-tags" }, gettext("Empty seat"));
      return element("li", { class: "player player-empty" }, chair, label);
    }
    const add = button(gettext("Add a rival"), () => this.#seatRival("medium"), "player-add");
    add.prepend(chair);
    return element("li", { class: "player player-empty" }, add);
  }

  /**
   * @param {RoomPlayer} player
   * @param {RoomView} room
   */
  #seat(player, room) {
    const { isHost, playerId } = this.#session;
    const isYou = player.id === playerId;
    const nameId = `player-${player.id}`;
    const tags = [
      player.id === room.host && gettext("host"),
      player.id === room.keeper && gettext("keeper"),
      isYou && gettext("you"),
      player.rival && !isHost && gettext("computer"),
      player.rival && !isHost && STRENGTHS[player.rival],
      !player.present && gettext("away"),
    ];
    const remove = () => this.#people.remove(player);
    return element(
      "li",
      {
        class: this.#seated.has(player.id) ? "player" : "player is-arriving",
        "data-presence": player.present ? "here" : "away",
      },
      element(
        "span",
        { class: "player-face" },
        isYou ? ownFace(player) : faceElement(player.face),
        isYou && !player.member && badge("✎", gettext("Rename"), nameId, () => openRename(player)),
        !isYou && isHost && badge("×", gettext("Remove"), nameId, remove),
      ),
      element(
        "span",
        { class: "player-words" },
        element("span", { id: nameId, class: "player-who" }, ...named(player, "player-name")),
        element("span", { class: "player-tags" }, tags.filter(Boolean).join(" · ")),
        player.rival && isHost && this.#strengthPicker(player),
      ),
    );
  }

  /** @param {RoomPlayer} player */
  #strengthPicker({ id, name, rival }) {
    const options = Object.entries(STRENGTHS).map(([value, label]) =>
      element("option", { value, selected: value === rival }, label),
    );
    const picker = element(
      "select",
      { "aria-label": gettext("%(name)s’s strength", { name }) },
      ...options,
    );
    picker.addEventListener("change", () => this.#seatRival(picker.value, id));
    return picker;
  }

  /**
   * @param {string} strength
   * @param {number} [player]
   */
  #seatRival(strength, player) {
    this.#session.command({ type: "seat_rival", strength, player });
  }
}

/**
 * A seat spans two columns, so that an odd one out can sit between those opposite.
 * @param {HTMLElement[]} seats
 */
function placeRoundTheTable(seats) {
  const far = Math.ceil(seats.length / 2);
  for (const [index, seat] of seats.entries()) {
    const column = index < far ? 2 * index : 2 * (seats.length - 1 - index) + (seats.length % 2);
    seat.dataset.side = index < far ? "far" : "near";
    seat.style.gridColumn = `${column + 1} / span 2`;
  }
  return seats;
}

/** @param {RoomPlayer} player */
function ownFace({ face }) {
  const label = gettext("Your face and preferences");
  const attributes = { "data-opens": "preferences-sheet", "aria-label": label, title: label };
  return element("button", { type: "button", class: "own-face", ...attributes }, faceElement(face));
}

/**
 * @param {string} sign
 * @param {string} label
 * @param {string} nameId Of the element that says whom it is for.
 * @param {() => void} onClick
 */
function badge(sign, label, nameId, onClick) {
  const made = button(sign, onClick, "player-badge");
  made.title = label;
  made.setAttribute("aria-label", label);
  made.setAttribute("aria-describedby", nameId);
  return made;
}

/** @param {RoomPlayer} player */
function openRename({ name }) {
  const field = byId("new-name", HTMLInputElement);
  field.value = name;
  byId("rename", HTMLDialogElement).showModal();
  field.select();
}
