/** The fingerprints that this browser saw while their rounds were on, which the server cannot alter. */

import { recall, remember } from "../lib/storage.js";

/** @import { MatchView } from "../room/messages.js" */
/** @typedef {{round: string, fingerprint: string, seat: number, hand: string[] | null}} Sighting */

const MOST_KEPT = 200;

/** @returns {Sighting[]} */
const sightings = () => recall("deals") ?? [];

/**
 * @param {string} match
 * @param {number} number
 */
export function dealSeen(match, number) {
  return sightings().find(({ round }) => round === `${match} ${number}`);
}

let latest = "";

/** @param {MatchView} view */
export function noteDeal({ id, you, round: { number, seed, seed_hash, log, play } }) {
  const round = `${id} ${number}`;
  if (round === latest || seed) return;
  latest = round;
  if (dealSeen(id, number)) return;
  const sighting = {
    round,
    fingerprint: seed_hash,
    seat: you,
    hand: log.length ? null : play.hand,
  };
  remember("deals", [...sightings(), sighting].slice(-MOST_KEPT));
}
