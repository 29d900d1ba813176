/** Rumbaroo's moments. */

/** @import { Line, MatchView } from "../../room/messages.js" */
/** @import { Moment } from "../../table/render/moments.js" */

/**
 * @param {Line} line
 * @param {MatchView} _view
 * @returns {Moment | undefined}
 */
export function momentOf(line, _view) {
  return line.kind === "called" ? { name: "turn" } : undefined;
}
