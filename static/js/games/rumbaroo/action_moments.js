/** How each action tile is acted out, once it has landed on the pile. */

import { element } from "../../lib/dom.js";
import { along, holderAt, onScreen, vacatedPlace } from "../../table/render/places.js";
import { SPRING, poses } from "../../table/render/stage.js";
import { prop } from "./props.js";

/** @import { Line } from "../../room/messages.js" */
/** @import { Point } from "../../table/render/places.js" */
/** @import { Pose, Stage } from "../../table/render/stage.js" */

/**
 * @typedef {object} Scene
 * @property {number} seat Who played the tile.
 * @property {number} next Who sits after them.
 * @property {number[]} everyone Going round from `seat`.
 * @property {(kind: string) => Line | undefined} effect A line of the same move.
 */

/** @param {number} share Of a path, whose two ends fade. */
const fading = (share) => Math.min(1, 10 * share, 10 * (1 - share));

/**
 * Spring up in one place, stay a while, and go.
 * @param {Pose} at
 * @returns {Pose[]}
 */
function appearing(at) {
  return [
    { ...at, scale: 0.2, opacity: 0, easing: SPRING },
    { ...at, offset: 0.25 },
    { ...at, offset: 0.85 },
    { ...at, scale: 0.6, opacity: 0 },
  ];
}

/**
 * @param {Stage} stage
 * @param {Point} from
 * @param {Point} to
 * @param {{size: number, hops: number, delay?: number}} gait
 */
function bound(stage, from, to, { size, hops, delay }) {
  const mirrored = to.x < from.x;
  const margin = (stage.unit * size) / 2;
  const [start, end] = [from, to].map((at) => onScreen(at, margin, margin + stage.unit * 0.6));
  const path = poses(hops * 8, (share) => {
    const { x, y } = along(start ?? from, end ?? to, share);
    const height = Math.abs(Math.sin(share * hops * Math.PI)) * stage.unit * 0.8;
    const turn = Math.sin(share * hops * 2 * Math.PI) * (mirrored ? 14 : -14);
    return { x, y: y - height, turn, mirrored, opacity: fading(share) };
  });
  stage.show(prop(size, "roo"), path, { duration: hops * 300, delay });
}

/**
 * The Croc rises from the felt with its jaws wide, and snaps them twice.
 * @param {Stage} stage
 * @param {number} victim
 * @param {boolean} isCaught Otherwise it stops short, as there is still time to snap back.
 */
export function lunge(stage, victim, isCaught) {
  const size = isCaught ? 3.8 : 3;
  const [lair, face] = [stage.tiles("felt"), stage.face(victim)];
  const distance = Math.hypot(face.x - lair.x, face.y - lair.y) || 1;
  const short = stage.unit * (isCaught ? 1.3 : 2.5);
  const mirrored = face.x < lair.x;
  const heading = (Math.atan2(face.y - lair.y, face.x - lair.x) * 180) / Math.PI;
  const bearing = { mirrored, turn: mirrored ? heading - 180 : heading };
  const at = { ...onScreen(along(lair, face, 1 - short / distance), stage.unit), ...bearing };
  const croc = prop(size, "lowerJaw", "upperJaw");
  const path = [
    { ...lair, ...bearing, scale: 0.3, opacity: 0, easing: "ease-out" },
    { ...at, offset: 0.33 },
    { ...at, offset: 0.85 },
    { ...at, scale: 0.7, opacity: 0 },
  ];
  stage.show(croc, path, { duration: 1200 });
  [...croc.children].forEach((jaw, isUpper) => {
    const gape = [0.3, 0.8, 1, 1, 0, 0.5, 0.8, 0].map((open) => open * (isUpper ? -34 : 20));
    stage.move(jaw, gape.map((turn) => `rotate(${turn}deg)`), { duration: 700 });
  });
  if (isCaught) stage.shake(victim, 400);
}

/**
 * @param {Stage} stage
 * @param {Scene} scene
 */
export function flood(stage, { effect }) {
  const colour = effect("named_colour")?.colour;
  stage.ripple(stage.tiles("pile"), { colour, count: 4, reach: 2.2 });
  stage.swell(holderAt("pile", -1));
}

export const ACTS = /** @satisfies {Record<string, (stage: Stage, scene: Scene) => void>} */ ({
  hop(stage, { next }) {
    bound(stage, stage.tiles("felt"), stage.face(next), { size: 2.3, hops: 3 });
    stage.shake(next, 800);
  },

  rang(stage, { next, effect }) {
    const target = effect("sent_back")?.target ?? next;
    const [pile, far] = [stage.tiles("pile"), stage.face(target)];
    const felt = stage.tiles("felt");
    // It comes home by way of the felt, so that it has room to fly when a seat is next to the pile.
    const path = poses(24, (share) => {
      const back = (share - 0.35) / 0.65;
      const at =
        back < 0
          ? along(pile, far, share / 0.35, 0.2)
          : along(along(far, pile, back), felt, 0.85 * Math.sin(back * Math.PI), 0.12);
      const scale = 0.7 + 0.4 * Math.sin(share * Math.PI);
      return { ...onScreen(at, stage.unit * 0.7), scale, turn: share * 1440, opacity: fading(share) };
    });
    stage.show(prop(2, "boomerang"), path, { duration: 1100 });
    stage.shake(target, 380);
    stage.ripple(pile, { count: 1, delay: 1020 });
  },

  pouch(stage, { seat, effect }) {
    const rack = stage.tiles(seat);
    const at = onScreen(along(rack, stage.tiles("felt"), 0.3), stage.unit * 1.2, stage.unit * 2);
    if (effect("tucked")) {
      const path = [
        { ...rack, scale: 0.5, easing: "ease-out" },
        { x: at.x, y: at.y - stage.unit * 1.3, turn: -12, offset: 0.55, easing: "ease-in" },
        { x: at.x, y: at.y + stage.unit * 0.2, scale: 0.8 },
      ];
      stage.show(element("span", { class: "tile-back" }), path, { duration: 620 });
    }
    const pouch = prop(1.9, "pouch");
    stage.show(pouch, appearing(at), { duration: 1150 });
    for (const cloth of pouch.children)
      stage.move(cloth, ["none", "scale(1.15, 0.88)", "none"], { duration: 280, delay: 520 });
  },

  dingo(stage, { seat }) {
    const [den, prey] = [stage.face(seat), vacatedPlace()];
    const turn = (Math.atan2(prey.y - den.y, prey.x - den.x) * 180) / Math.PI;
    for (let step = 1; step <= 4; step++) {
      const at = { ...along(den, prey, step / 5.5, step % 2 ? 0.06 : -0.06), turn };
      stage.show(prop(0.65, "paw"), appearing(at), { duration: 750, delay: (step - 1) * 80 });
    }
    const over = onScreen({ x: prey.x, y: prey.y - stage.unit * 0.8 }, stage.unit * 0.9);
    const path = [
      { ...den, scale: 0.4, opacity: 0, easing: "ease-out" },
      { ...over, offset: 0.35 },
      { ...over, turn: -16, scale: 1.15, offset: 0.45 },
      { ...over, turn: 10, offset: 0.58, easing: "ease-in" },
      { ...den, scale: 0.5, opacity: 0.3 },
    ];
    stage.show(prop(1.8, "dingo"), path, { duration: 1050 });
  },

  billa: flood,

  mob(stage, { everyone }) {
    const faces = everyone.map((seat) => stage.face(seat));
    faces.forEach((from, place) => {
      const to = faces[(place + 1) % faces.length] ?? from;
      bound(stage, from, to, { size: 1.4, hops: 3 });
      bound(stage, from, to, { size: 0.95, hops: 3, delay: 190 });
    });
  },

  swap(stage, { seat, next, effect }) {
    const [one, other] = [stage.face(seat), stage.face(effect("swapped")?.target ?? next)];
    const at = onScreen(along(one, other, 0.5), stage.unit * 1.2);
    const path = appearing(at).map((pose, step) => ({ ...pose, turn: [0, 0, 360, 400][step] }));
    stage.show(prop(1.8, "arrows"), path, { duration: 1100 });
    for (const face of [one, other]) stage.ripple(face, { count: 1 });
  },

  dust(stage, { everyone }) {
    const { y } = stage.tiles("felt");
    /** @param {number} height @param {number} spin */
    const sweep = (height, spin) =>
      poses(16, (share) => ({
        x: innerWidth * share,
        y: y + height + Math.sin(share * 9 + height) * stage.unit * 0.5,
        turn: spin ? spin * share : Math.sin(share * 24) * 12,
        opacity: fading(share),
      }));
    for (let speck = 0; speck < 16; speck++) {
      const height = (((speck * 7) % 16) - 8) * stage.unit * 0.35;
      const timing = { duration: 800 + (speck % 4) * 90, delay: speck * 20 };
      stage.show(element("span", { class: "speck" }), sweep(height, 40), timing);
    }
    stage.show(prop(3, "whirl"), sweep(0, 0), { duration: 1250 });
    everyone.forEach((seat, order) => stage.shake(seat, 300 + order * 90));
  },

  croc(stage, { next, effect }) {
    lunge(stage, effect("croc_set")?.target ?? next, false);
  },

  didge(stage, { effect }) {
    const { x, y } = stage.tiles("felt");
    const mouth = { x: x + stage.unit * 0.9, y: y - stage.unit * 0.35 };
    const horn = { x: x - stage.unit * 0.9, y: y + stage.unit * 0.3, turn: -20 };
    stage.ripple(mouth, { count: 4, reach: 1.8, delay: 120 });
    stage.show(prop(4, "didgeridoo"), appearing(horn), { duration: 1350 });
    const number = element("span", { class: "token", "data-words": effect("called_number")?.count });
    const above = { x: mouth.x + stage.unit * 0.8, y: mouth.y - stage.unit * 0.5, scale: 1.5 };
    stage.show(number, appearing(above), { duration: 1200, delay: 150 });
  },
});
