/** The table's few sounds, which are synthesised so that there is nothing to download. */

import { recall, remember } from "../../lib/storage.js";

/** Each note is its pitch in hertz, and its start and length in seconds. */
const TUNES = /** @type {const} */ ({
  turn: [
    [660, 0, 0.18],
    [880, 0.13, 0.35],
  ],
  tick: [[1040, 0, 0.07]],
  clack: [
    [310, 0, 0.05],
    [1500, 0, 0.02],
  ],
  win: [
    [523, 0, 0.2],
    [659, 0.13, 0.2],
    [784, 0.26, 0.2],
    [1047, 0.39, 0.6],
  ],
  end: [
    [523, 0, 0.25],
    [392, 0.2, 0.5],
  ],
});

/** @type {AudioContext | null} */
let audio = null;
let muted = recall("muted") === true;

// Browsers let sound start only from a gesture, and may suspend it again.
for (const gesture of ["pointerup", "keydown"]) {
  addEventListener(gesture, () => {
    if (!muted) (audio ??= new AudioContext()).resume().catch(() => {});
  });
}

export const isMuted = () => muted;

/** @param {boolean} value */
export function setMuted(value) {
  muted = value;
  remember("muted", value);
}

/** @param {keyof typeof TUNES} tune */
export function play(tune) {
  if (muted || audio?.state !== "running") return;
  for (const [pitch, start, length] of TUNES[tune]) {
    const at = audio.currentTime + start;
    const tone = new OscillatorNode(audio, { frequency: pitch, type: "triangle" });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.18, at).exponentialRampToValueAtTime(0.001, at + length);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + length);
  }
}

/** @param {number[]} pattern */
export function vibrate(pattern) {
  // Chromium logs an error for a vibration before the first tap.
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(pattern);
}
