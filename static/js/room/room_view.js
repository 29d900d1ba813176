/** The shape of a room's view. docs/protocol.md describes it. */

/** @import { ChatLine } from "./chat.js" */

/**
 * @typedef {object} RoomPlayer
 * @property {number} id
 * @property {number | null} person The same in every room.
 * @property {string} name
 * @property {string} face
 * @property {boolean} present
 * @property {boolean} left
 * @property {boolean} wants_rematch
 * @property {boolean} member
 * @property {string | null} rival Its strength, if this is no person.
 * @property {boolean} left_out Of the next deal, if it were made now.
 * @property {string[]} may What the server would allow them now.
 *
 * @typedef {object} RoomView
 * @property {"room"} type
 * @property {number} version
 * @property {string} game
 * @property {number} fewest_seats
 * @property {number} most_seats
 * @property {number | null} turn_seconds
 * @property {"live" | "days"} pace
 * @property {string | null} [event] The path of the club night whose table this is.
 * @property {number | null} target
 * @property {number | null} rounds A fixed number, in place of a target.
 * @property {Record<string, boolean | number | string>} rules Those that differ from standard.
 * @property {string | null} preset The one that the settings equal.
 * @property {boolean} hints
 * @property {string} code
 * @property {boolean} listed
 * @property {boolean} locked
 * @property {boolean} spectators
 * @property {RoomPlayer[]} watchers
 * @property {ChatLine[]} chat
 * @property {boolean} members_only
 * @property {boolean} rated
 * @property {string[]} unrated_because
 * @property {string} name
 * @property {number | null} keeper
 * @property {number | null} host
 * @property {RoomPlayer[]} players
 * @property {{id: number, name: string, claimant: string, for_rival: boolean}[]} claims
 * @property {string | null} match
 * @property {number | null} owner The keeper or the maker, for whom any other host stands in.
 * @property {{person: number, name: string}[]} barred
 * @property {string} rematch_terms
 * @property {ChatLine[]} notices
 */

export {};
