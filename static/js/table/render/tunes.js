/** What each sound is made of. A moment's tune is timed to its motion. */

/**
 * @typedef {object} Note
 * @property {"sine" | "triangle" | "square" | "sawtooth" | "hiss"} voice
 * @property {number} pitch In hertz.
 * @property {number} glide The pitch at which it ends.
 * @property {number} at In seconds, as is the length.
 * @property {number} length
 * @property {number} loudness
 * @property {boolean} swells Whether it fades in, and is not struck.
 */

/**
 * @param {Note["voice"]} voice
 * @param {number} loudness
 * @param {boolean} [swells]
 * @returns {(at: number, length: number, pitch: number, glide?: number) => Note}
 */
function instrument(voice, loudness, swells = false) {
  return (at, length, pitch, glide = pitch) => ({
    voice,
    loudness,
    swells,
    at,
    length,
    pitch,
    glide,
  });
}

const chime = instrument("triangle", 1);
const drop = instrument("sine", 1.2);
const horn = instrument("sawtooth", 0.45);
const buzz = instrument("square", 0.35);
const drone = instrument("sawtooth", 1, true);
const howl = instrument("triangle", 0.9, true);
const click = instrument("hiss", 2.4);
const wind = instrument("hiss", 2, true);

/**
 * @param {number} times
 * @param {number} gap
 * @param {(at: number, place: number) => Note | Note[]} beat
 */
const repeat = (times, gap, beat) =>
  Array.from({ length: times }, (_, place) => beat(place * gap, place)).flat();

/** @param {number[]} pitches @param {number} gap @param {number} [start] */
const rising = (pitches, gap, start = 0, voice = chime) =>
  pitches.map((pitch, place) =>
    voice(start + place * gap, place === pitches.length - 1 ? 0.6 : 0.22, pitch),
  );

/** @param {number} at */
const snap = (at) => [click(at, 0.07, 2400, 900), drop(at, 0.14, 190, 60)];

export const TUNES = {
  turn: [chime(0, 0.18, 660), chime(0.13, 0.35, 880)],
  tick: [chime(0, 0.07, 1040)],
  clack: [chime(0, 0.05, 310), click(0, 0.03, 2600)],
  deal: repeat(14, 0.06, (at, place) => click(at, 0.045, 1700 + (place % 3) * 450)),
  opening: [wind(0, 0.25, 900, 3000), ...rising([392, 523, 784], 0.09, 0.1)],
  swipe: [wind(0, 0.22, 700, 5200), chime(0.2, 0.12, 1568), chime(0.28, 0.35, 2093)],
  hop: repeat(3, 0.3, (at, place) => drop(at, 0.24, 170 + place * 45, 520 + place * 130)),
  rang: repeat(9, 0.115, (at, place) => wind(at, 0.13, 1500 - Math.abs(place - 4) * 240, 700)),
  pouch: [wind(0.2, 0.25, 2400, 600), drop(0.48, 0.16, 420, 140), drop(0.62, 0.1, 300, 460)],
  dingo: [...repeat(4, 0.08, (at) => click(at, 0.04, 500)), howl(0.25, 0.7, 440, 760)],
  billa: [drop(0, 0.14, 380, 1250), drop(0.2, 0.12, 560, 1500), drop(0.36, 0.2, 760, 1900)],
  wild: rising([988, 1319, 1760], 0.06),
  mob: repeat(8, 0.11, (at, place) => drop(at, 0.11, 150 + (place % 3) * 50, 330)),
  swap: [howl(0, 0.4, 330, 880), howl(0.3, 0.4, 880, 330)],
  dust: [wind(0, 0.8, 300, 1500), wind(0.35, 0.9, 1900, 350)],
  croc: [drone(0, 0.35, 70, 55), ...snap(0.4), ...snap(0.7)],
  bite: [drone(0, 0.4, 60, 90), ...snap(0.4), click(0.46, 0.2, 700, 250), ...snap(0.7)],
  didge: [drone(0, 1.2, 69), ...repeat(4, 0.26, (at) => drone(at, 0.34, 138, 146))],
  call: [horn(0, 0.13, 523), horn(0.13, 0.13, 523), horn(0.27, 0.55, 698, 784), chime(0.27, 0.6, 1047)],
  penalty: [buzz(0, 0.22, 196, 185), buzz(0.24, 0.5, 147, 110)],
  strike: [wind(0, 0.35, 3000, 800), drop(0.36, 0.18, 260, 80)],
  missed: [chime(0, 0.14, 392), chime(0.12, 0.25, 294)],
  late: repeat(3, 0.12, (at) => buzz(at, 0.08, 740)),
  win: rising([523, 659, 784, 1047], 0.13),
  end: [chime(0, 0.25, 523), chime(0.2, 0.5, 392)],
  count: repeat(10, 0.075, (at, place) => chime(at, 0.06, 880 + place * 70)),
  celebration: [
    ...rising([392, 523, 659, 784], 0.12, 0, horn),
    ...[523, 659, 784, 1047].map((pitch) => chime(0.62, 1.2, pitch)),
    ...repeat(5, 0.13, (at, place) => click(0.6 + at, 0.08, 3000 + place * 500)),
  ],
};
