/** The shapes of what the server sends. docs/protocol.md describes them. */

/**
 * @typedef {import("./room_view.js").RoomPlayer} RoomPlayer
 * @typedef {import("./room_view.js").RoomView} RoomView
 *
 * @typedef {object} Seat
 * @property {string} name
 * @property {string} face
 * @property {number} score
 * @property {"here" | "away" | "left"} presence
 * @property {boolean} member
 * @property {string | null} rival
 * @property {boolean} ready
 * @property {boolean} wants_finish
 * @property {number} hints
 * @property {number | null} [place]
 * @property {"score" | "left" | "stand_in" | "removed" | "resigned" | null} [placed_by]
 * @property {"left" | "timeouts" | "away" | "no_show" | "idle" | "removed" | null} [absence]
 * @property {{at: number, absence: "away" | "idle"} | null} [takeover]
 * @property {string | null} [replaces] The removed player whose seat this rival has.
 * @property {number | null} [pauses_left]
 * @property {number | null} [stand_in_turns_left]
 *
 * @typedef {object} Line
 * @property {string} kind
 * @property {number} [seat]
 * @property {string[]} [tiles]
 * @property {number} [count]
 * @property {number} [target]
 * @property {string} [colour]
 * @property {boolean} [by_rival]
 *
 * @typedef {{sequence: number, lines: Line[]}} LogEntry
 *
 * @typedef {object} Outcome
 * @property {number | null} winner
 * @property {number} points
 * @property {boolean} blocked
 * @property {string[][]} hands
 * @property {number[]} values
 * @property {number[]} scores What each seat gained or lost.
 *
 * @typedef {object} Play What every game's view has.
 * @property {string[]} hand
 * @property {number[]} counts
 * @property {string[][]} table
 * @property {number} pool
 * @property {string[]} choices
 *
 * @typedef {object} Round
 * @property {number} number
 * @property {number} turn
 * @property {number[]} waiting
 * @property {Play} play
 * @property {LogEntry[]} log
 * @property {Outcome | null} outcome
 * @property {string} seed_hash
 * @property {string | null} seed
 *
 * @typedef {object} MatchView
 * @property {"match"} type
 * @property {string} id
 * @property {number} version
 * @property {number} now
 * @property {string} game
 * @property {string} family
 * @property {number | null} target
 * @property {number | null} rounds A fixed number of them, in place of a target.
 * @property {Record<string, boolean | number | string>} rules Those that differ from standard.
 * @property {"live" | "days"} [pace]
 * @property {boolean} private
 * @property {boolean} hints
 * @property {boolean} rated
 * @property {"playing" | "finished" | "abandoned" | "voided" | "replay" | "practised"} status
 * @property {number | null} winner
 * @property {number} you A spectator's is `null` on the wire, and -1 here.
 * @property {Seat[]} seats
 * @property {boolean} paused
 * @property {boolean} [held] Paused, and its players cannot resume it.
 * @property {"moderator" | "organiser" | null} [held_by]
 * @property {boolean} [refereed] An event's.
 * @property {boolean} [same_deals]
 * @property {number | null} paused_by
 * @property {{length: number | null, ends_at: number | null, remaining: number | null}} clock
 * @property {Round} round
 * @property {string | null} [ending]
 * @property {{ending: string, winner: number | null} | null} [if_finished]
 * @property {"ends" | "forfeits" | "stand_in" | "waits" | null} [on_leaving]
 * @property {number | null} [pause_ends_at]
 * @property {number | null} [lapses_at]
 *
 * @typedef {{tiles: string[], table: string[][]}} Hint
 * @typedef {import("../hints/route.js").Advice} Advice
 * @typedef {{type: "ack", id: string, version?: number, hint?: Hint, advice?: Advice}} Ack
 * @typedef {{type: "refused", id: string | null, code: string, reason: string}} Refused
 * @typedef {{type: "welcome", player: number, now: number}} Welcome
 * @typedef {{type: "pong", now: number}} Pong
 *
 * @typedef {object} Heartbeat
 * @property {"heartbeat"} type
 * @property {number} now
 * @property {number} room_version
 * @property {string | null} match
 * @property {number | null} match_version
 *
 * @typedef {object} SeenDraft
 * @property {"draft"} type
 * @property {string} match
 * @property {number} round
 * @property {number} turn
 * @property {number} seat
 * @property {string[][]} table
 * @property {number} in_use
 *
 * @typedef {RoomView | MatchView | SeenDraft | Ack | Refused | Welcome | Pong | Heartbeat} Message
 * @typedef {{type: string} & Record<string, unknown>} Command
 */

export {};
