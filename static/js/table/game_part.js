/** What a game adds to the table. `games/<family>/game.js` exports a `createGame` that makes one. */

/** @import { Line, MatchView } from "../room/messages.js" */
/** @import { Session } from "../room/session.js" */
/** @import { Workspace } from "./workspace.js" */

/**
 * @typedef {object} GamePart
 * @property {(tile: string) => string} nameOf
 * @property {(view: MatchView) => boolean} locksTable
 * @property {(view: MatchView) => string} prompt What to do, on a turn with nothing arranged yet.
 * @property {(view: MatchView) => {legal: boolean, note: string}} judge
 *   Its own verdict on a draft, beyond every meld being valid.
 * @property {(view: MatchView, seat: number) => string[]} badges
 * @property {(line: Line, name: (seat?: number) => string, you: number) => string | null} describe
 *   A line of the log that only this game has.
 *
 * @typedef {(table: {session: Session, workspace: Workspace}) => GamePart} CreateGame
 */

export {};
