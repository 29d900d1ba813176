/** The layer over the table on which moments are played. It takes no taps, and any tap clears it. */

import { byId, element } from "../../lib/dom.js";
import { wantsStillness } from "../../lib/preferences.js";
import { along, faceAt, holderAt, middleOf, onScreen } from "./places.js";

/** @import { Stop } from "../game_part.js" */
/** @import { Point } from "./places.js" */

/**
 * @typedef {object} Bearing
 * @property {number} [scale]
 * @property {number} [turn] In degrees.
 * @property {boolean} [mirrored]
 * @property {number} [opacity]
 * @property {number} [offset]
 * @property {string} [easing]
 *
 * @typedef {Point & Bearing} Pose
 * @typedef {{duration: number, delay?: number, easing?: string}} Timing
 */

export const SPRING = "cubic-bezier(0.2, 1.5, 0.5, 1)";
const CAPTION_MS = 1500;
const CURVE_STEPS = 10;

/** @type {Set<() => void>} */
const playing = new Set();

/** Bring everything that is playing to its end. */
function skip() {
  for (const end of [...playing]) end();
  playing.clear();
}

for (const gesture of ["pointerdown", "keydown"])
  addEventListener(gesture, skip, { capture: true, passive: true });

/**
 * Have `end` called once: after `duration`, or at a tap before then.
 * @param {() => void} end
 * @param {number} duration
 */
export function untilSkipped(end, duration) {
  playing.add(end);
  setTimeout(() => playing.delete(end) && end(), duration);
}

/**
 * An animation that a tap cuts short.
 * @param {Element} target
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} timing
 * @param {() => void} [tidy]
 */
export function animate(target, keyframes, timing, tidy) {
  const animation = target.animate(keyframes, timing);
  const end = () => {
    playing.delete(end);
    animation.onfinish = null;
    animation.cancel();
    tidy?.();
  };
  playing.add(end);
  animation.onfinish = end;
  return animation;
}

/**
 * @param {number} steps
 * @param {(share: number) => Pose} poseAt
 */
export function poses(steps, poseAt) {
  return Array.from({ length: steps + 1 }, (_, step) => poseAt(step / steps));
}

/** @param {Pose} pose */
function keyframeOf({ x, y, scale = 1, turn = 0, mirrored = false, opacity = 1, ...when }) {
  const size = `scale(${mirrored ? -scale : scale}, ${scale})`;
  const transform = `translate(${x}px, ${y}px) translate(-50%, -50%) rotate(${turn}deg) ${size}`;
  return { transform, opacity, ...when };
}

/** One moment's use of the layer. Where motion is unwelcome, only its captions show, and keep still. */
export class Stage {
  #name;
  #you;
  #start;
  #isStill = wantsStillness();

  /**
   * @param {string} name
   * @param {number} you
   * @param {number} [start] Milliseconds from now, from which its delays count.
   */
  constructor(name, you, start = 0) {
    this.#name = name;
    this.#you = you;
    this.#start = start;
    /** The size that props are drawn to, which grows with the screen. */
    this.unit = Math.round(Math.max(40, Math.min(68, Math.min(innerWidth, innerHeight) / 9)));
  }

  /** @param {number} seat */
  face(seat) {
    return middleOf(faceAt(seat));
  }

  /** @param {Stop} stop */
  tiles(stop) {
    return middleOf(holderAt(stop, this.#you));
  }

  /**
   * Put `actor` through its poses, and then take it away.
   * @param {HTMLElement} actor
   * @param {Pose[]} path
   * @param {Timing} timing
   */
  show(actor, path, timing) {
    if (this.#isStill) return;
    this.#enter(actor);
    animate(actor, path.map(keyframeOf), this.#timed(timing), () => actor.remove());
  }

  /**
   * Move something that is already on the page.
   * @param {Element} target
   * @param {string[]} transforms
   * @param {Timing & KeyframeAnimationOptions} timing
   */
  move(target, transforms, timing) {
    if (!this.#isStill) animate(target, { transform: transforms }, this.#timed(timing));
  }

  /** @param {number} seat @param {number} [delay] */
  shake(seat, delay = 0) {
    const turns = [0, -16, 13, -9, 5, 0].map((turn) => `rotate(${turn}deg)`);
    this.move(faceAt(seat), turns, { duration: 450, delay });
  }

  /** @param {Element} target @param {number} [delay] */
  swell(target, delay = 0) {
    this.move(target, ["none", "scale(1.22)", "none"], { duration: 360, delay, easing: "ease-out" });
  }

  /**
   * @param {HTMLElement} actor
   * @param {Point} from
   * @param {Point} to
   * @param {Timing} timing
   */
  toss(actor, from, to, timing) {
    const path = poses(CURVE_STEPS, (share) => ({
      ...along(from, to, share, 0.14),
      scale: 0.6 + 0.55 * Math.sin(Math.PI * share),
    }));
    this.show(actor, path, { easing: "ease-in-out", ...timing });
  }

  /**
   * A few words in a bubble that comes from a player's face.
   * @param {number} seat
   * @param {string} words
   * @param {"good" | "bad" | "shout"} tone
   * @param {number} [delay]
   */
  say(seat, words, tone, delay = 0) {
    const { x, y, width, height } = faceAt(seat).getBoundingClientRect();
    const from = { x: x + width / 2, y: y + height / 2 };
    const isBelow = from.y < innerHeight / 2;
    // Drawn by the stylesheet, so that the page's text does not hold the log's news twice.
    const bubble = element("span", {
      class: `caption is-${tone}`,
      "data-words": words,
      "data-tail": isBelow ? "up" : "down",
    });
    this.#enter(bubble);
    const [across, down] = [bubble.offsetWidth / 2, bubble.offsetHeight / 2];
    const reach = (height / 2 + down + 10) * (isBelow ? 1 : -1);
    const at = onScreen({ x: from.x, y: from.y + reach }, across + 6, down + 4);
    const tail = Math.max(18 - across, Math.min(across - 18, from.x - at.x));
    bubble.style.setProperty("--tail", `${tail}px`);
    if (this.#isStill) {
      Object.assign(bubble.style, keyframeOf(at));
      return untilSkipped(() => bubble.remove(), CAPTION_MS + 500);
    }
    const path = [
      { ...from, scale: 0.2, opacity: 0, easing: SPRING },
      { ...at, offset: 0.22 },
      { ...at, offset: 0.88 },
      { ...at, scale: 0.9, opacity: 0 },
    ];
    this.show(bubble, path, { duration: CAPTION_MS, delay });
  }

  /**
   * Rings that spread from a point.
   * @param {Point} at
   * @param {{colour?: string, count?: number, reach?: number, delay?: number}} [style]
   */
  ripple(at, { colour, count = 2, reach = 1, delay = 0 } = {}) {
    for (let ring = 0; ring < count; ring++) {
      const path = [
        { ...at, scale: 0.15 },
        { ...at, scale: reach * 0.75, opacity: 0.8 },
        { ...at, scale: reach, opacity: 0 },
      ];
      const actor = element("span", { class: "ripple", "data-colour": colour });
      this.show(actor, path, { duration: 750, delay: delay + ring * 170, easing: "ease-out" });
    }
  }

  /** @param {Point} at @param {number} [delay] */
  sparkle(at, delay = 0, count = 8) {
    for (let spark = 0; spark < count; spark++) {
      const angle = (2 * Math.PI * (spark + 0.3)) / count;
      const reach = this.unit * (spark % 2 ? 1.1 : 1.7);
      const to = { x: at.x + reach * Math.cos(angle), y: at.y + reach * Math.sin(angle) };
      const path = [
        { ...at, scale: 0.2 },
        { ...along(at, to, 0.85), turn: 60, offset: 0.75 },
        { ...to, scale: 0.3, turn: 90, opacity: 0 },
      ];
      const actor = element("span", { class: "spark" });
      this.show(actor, path, { duration: 700, delay, easing: "ease-out" });
    }
  }

  /** @param {HTMLElement} actor */
  #enter(actor) {
    if (actor.isConnected) return;
    actor.dataset.moment = this.#name;
    actor.style.setProperty("--unit", `${this.unit}px`);
    byId("flights").append(actor);
  }

  /** @param {Timing} timing */
  #timed(timing) {
    return { ...timing, delay: this.#start + (timing.delay ?? 0) };
  }
}
