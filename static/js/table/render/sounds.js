/** The table's sounds, which are synthesised so that there is nothing to download. */

import { preference } from "../../lib/preferences.js";
import { TUNES } from "./tunes.js";

/** @import { Note } from "./tunes.js" */

const VOLUME = 0.18;
const ATTACK_SECONDS = 0.006;
/** A tune asked for twice within this is one event, heard once. */
const TOGETHER_SECONDS = 0.15;

/** @type {AudioContext | null} */
let audio = null;
/** @type {AudioBuffer | null} */
let hiss = null;
/** @type {Map<string, number>} */
const lastBegun = new Map();

// Browsers let sound start only from a gesture, and may suspend it again.
for (const gesture of ["pointerup", "click", "keydown"]) {
  addEventListener(gesture, () => {
    if (!preference("sound") || typeof AudioContext === "undefined") return;
    audio ??= new AudioContext();
    if (audio.state !== "running") audio.resume().catch(() => {});
  });
}

/**
 * Returns a way to cut it short.
 * @param {keyof typeof TUNES} tune
 * @param {number} [delay] In milliseconds.
 */
export function play(tune, delay = 0) {
  if (!preference("sound") || audio?.state !== "running") return () => {};
  const start = audio.currentTime + delay / 1000;
  if (Math.abs(start - (lastBegun.get(tune) ?? -1)) < TOGETHER_SECONDS) return () => {};
  lastBegun.set(tune, start);
  const out = new GainNode(audio, { gain: VOLUME });
  out.connect(audio.destination);
  for (const note of TUNES[tune]) sound(audio, note, start).connect(out);
  return () => void out.gain.setTargetAtTime(0, out.context.currentTime, 0.02);
}

/**
 * @param {AudioContext} context
 * @param {Note} note
 * @param {number} start
 */
function sound(context, { voice, pitch, glide, at, length, loudness, swells }, start) {
  const [from, until] = [start + at, start + at + length];
  const source =
    voice === "hiss"
      ? new AudioBufferSourceNode(context, { buffer: (hiss ??= noise(context)), loop: true })
      : new OscillatorNode(context, { type: voice });
  // A hiss takes its pitch from the filter. A tone only loses its harshest overtones to it.
  const filter = new BiquadFilterNode(
    context,
    voice === "hiss" ? { type: "bandpass", Q: 1.4 } : { frequency: Math.max(pitch, glide) * 6 },
  );
  const { frequency } = source instanceof OscillatorNode ? source : filter;
  frequency.setValueAtTime(pitch, from).exponentialRampToValueAtTime(glide, until);
  const envelope = new GainNode(context, { gain: 0 });
  envelope.gain
    .setValueAtTime(0, from)
    .linearRampToValueAtTime(loudness, from + (swells ? length * 0.45 : ATTACK_SECONDS))
    .exponentialRampToValueAtTime(0.004, until);
  source.start(from);
  source.stop(until);
  return source.connect(filter).connect(envelope);
}

/** @param {AudioContext} context */
function noise(context) {
  const { sampleRate } = context;
  const buffer = context.createBuffer(1, sampleRate / 2, sampleRate);
  const samples = buffer.getChannelData(0);
  for (let place = 0; place < samples.length; place++) samples[place] = Math.random() * 2 - 1;
  return buffer;
}

/** @param {number[]} pattern */
export function vibrate(pattern) {
  // Chromium logs an error for a vibration before the first tap.
  const isAllowed = navigator.userActivation?.hasBeenActive ?? true;
  if (isAllowed && preference("vibration")) navigator.vibrate?.(pattern);
}
