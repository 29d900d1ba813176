/** The people whom this browser would rather not hear. Nobody else is told. */

import { recall, remember } from "../lib/storage.js";

/** @type {Set<number>} */
const muted = new Set(recall("mutes") ?? []);

/** @param {number | null} person */
export const isMuted = (person) => person !== null && muted.has(person);

/** @param {number} person */
export function toggleMute(person) {
  if (!muted.delete(person)) muted.add(person);
  remember("mutes", [...muted]);
}
