/** The replay page: steps, scrubs and plays through a finished round, with its review. */

import { button, byId, element, rebuild, setText, stepOfArrow } from "../lib/dom.js";
import { gettext, isolate, pgettext } from "../lib/i18n.js";
import { Display, SIDEWAYS_RACK_SHARE, isSideways } from "../table/render/display.js";
import { sorted } from "../table/state/rack.js";
import { tileElement } from "../table/render/tile_elements.js";
import { Workspace } from "../table/state/workspace.js";
import { couldHave, listChances } from "./chances.js";
import { viewOf } from "./record.js";

/** @import { MatchView } from "../room/messages.js" */
/** @import { Record } from "./record.js" */

const STEP_MS = 1100;
const RACK_SHARE = 0.13;

/** @type {Record} */
const record = JSON.parse(byId("record").textContent ?? "");
const { Game } = await import(`../games/${byId("table").dataset.family}/game.js`);
const last = record.frames.length - 1;
const scrub = byId("scrub", HTMLInputElement);
const nameOf = (/** @type {number} */ seat) => isolate(record.seats[seat]?.name ?? "");

class Replay extends Display {
  place = 0;
  seat = record.viewer;
  showsChance = false;
  #timer = 0;

  /** @param {number} place */
  goTo(place, showsChance = false) {
    this.place = Math.min(Math.max(place, 0), last);
    const chance = record.frames[this.place]?.chance;
    this.showsChance = showsChance;
    if (showsChance && chance) this.seat = chance.seat;
    if (this.place === last) this.setPlaying(false);
    this.render(viewOf(record, this.place, this.seat));
  }

  get isPlaying() {
    return this.#timer !== 0;
  }

  /** @param {boolean} playing */
  setPlaying(playing) {
    clearInterval(this.#timer);
    this.#timer = playing ? setInterval(() => this.goTo(this.place + 1), STEP_MS) : 0;
    setText(byId("auto"), playing ? gettext("Pause") : pgettext("replay", "Play"));
  }

  /** @override @param {MatchView} view */
  surround({ round }) {
    const { chance = null, hands = [] } = record.frames[this.place] ?? {};
    if (chance && this.showsChance) this.workspace.propose(chance.table);
    this.board.rackShare = isSideways() ? SIDEWAYS_RACK_SHARE : RACK_SHARE;
    scrub.value = String(this.place);
    const { winner = null, points = 0 } = round.outcome ?? {};
    const ending =
      winner === null
        ? gettext("The round is over")
        : gettext("%(name)s wins %(points)s", { name: nameOf(winner), points });
    setText(
      byId("whose-turn"),
      this.place === last
        ? ending
        : gettext("%(name)s’s turn", { name: nameOf(round.waiting[0] ?? 0) }),
    );
    setText(
      byId("prompt"),
      gettext("%(place)s of %(last)s · %(name)s’s rack", {
        place: this.place,
        last,
        name: nameOf(this.seat),
      }),
    );
    byId("chance").hidden = !chance;
    byId("chance").classList.toggle("goes-out", Boolean(chance?.goes_out));
    setText(byId("chance-words"), chance ? couldHave(record, chance) : "");
    setText(byId("show-chance"), this.showsChance ? gettext("Hide") : gettext("Show me"));
    rebuild(byId("hands"), [hands, this.seat], () =>
      hands.map((hand, seat) => seat !== this.seat && this.#openHand(hand, seat)),
    );
  }

  /**
   * @param {string[]} hand
   * @param {number} seat
   */
  #openHand(hand, seat) {
    const tiles = sorted(hand, "colour").filter((tile) => tile !== null);
    const follow = () => {
      this.seat = seat;
      this.goTo(this.place);
    };
    return element(
      "li",
      {},
      button(nameOf(seat), follow, ""),
      element(
        "span",
        { class: "tiles" },
        ...tiles.map((tile) => tileElement("span", tile, this.game)),
      ),
    );
  }
}

document.body.dataset.screen = "table";
const replay = new Replay(Game, new Workspace());

/** @param {number} place */
function stepTo(place, showsChance = false) {
  replay.setPlaying(false);
  replay.goTo(place, showsChance);
}

scrub.max = String(last);
scrub.addEventListener("input", () => stepTo(scrub.valueAsNumber));
byId("back").addEventListener("click", () => stepTo(replay.place - 1));
byId("forward").addEventListener("click", () => stepTo(replay.place + 1));
byId("show-chance").addEventListener("click", () => stepTo(replay.place, !replay.showsChance));
byId("auto").addEventListener("click", () => {
  replay.setPlaying(!replay.isPlaying);
  if (replay.isPlaying) replay.goTo(replay.place === last ? 0 : replay.place + 1);
});
addEventListener("keydown", ({ key, target }) => {
  const step = stepOfArrow(key);
  if (step && target !== scrub && !document.querySelector("dialog[open]"))
    stepTo(replay.place + step);
});

listChances(record, (place) => stepTo(place, true));

// A link from the player's own review names a move, and asks for its answer.
const linked = Number(/^#move-(\d+)$/.exec(location.hash)?.[1] ?? 0);
replay.goTo(linked - 1, linked > 0);
