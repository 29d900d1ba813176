import { faceOf } from "../../static/js/table/state/tiles.js";

export const tiles = (text) => text.split(" ").filter(Boolean);
export const table = (text) => (text ? text.split("|").map(tiles) : []);
export const slots = (text) => tiles(text).map((tile) => (tile === "_" ? null : tile));
export const written = (melds) => melds.map((meld) => meld.map(faceOf).join(" ")).join(" | ");
export const writtenRack = (rack) => rack.map((tile) => (tile ? faceOf(tile) : "_")).join(" ");
