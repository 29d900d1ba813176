/** What the page knows of its room and match, kept current by the socket. */

import { gettext } from "../lib/i18n.js";
import { toast } from "../lib/notices.js";
import { RoomSocket } from "./socket.js";

/** @import { Command, MatchView, Message, RoomView, SeenDraft } from "./messages.js" */
/** @typedef {{do: string} & Record<string, unknown>} Move */

const LATE_VIEW_MS = 700;
const CLOCK_SAMPLES = 4;
/** What is only said, and leaves the turn as it was: as a move, and as a line of the log. */
const ASIDES = { moves: ["call"], lines: ["called"] };

/**
 * Whether a player or a moderator has paused the match, so that it takes no move.
 * @param {MatchView} view
 */
export function isHalted(view) {
  return view.paused_by !== null || Boolean(view.held);
}

/**
 * The sequence number of the latest move that was more than an aside.
 * @param {MatchView | null} view
 */
function lastMove(view) {
  return view?.round.log
    .filter(({ lines }) => lines.some(({ kind }) => !ASIDES.lines.includes(kind)))
    .pop()?.sequence;
}

export class Session {
  /** @type {RoomView | null} */
  room = null;
  /** @type {MatchView | null} */
  match = null;
  /** @type {SeenDraft | null} The latest of another player's. */
  draft = null;
  playerId = 0;
  /** @type {"connecting" | "open" | "lost" | "crowded"} */
  connection = "connecting";
  /** A move is on its way, and no view shows it yet. */
  sending = false;
  /** @type {(() => HTMLElement[]) | undefined} What a club night offers in place of a rematch. */
  wayOn;

  #awaitedVersion = 0;
  #replaceRoom = true;
  #replaceMatch = true;
  #leaving = false;
  /** @type {number[]} */
  #offsets = [];
  #socket;
  #onChange;

  /**
   * @param {URL} url Read again at each reconnection.
   * @param {() => void} onChange
   */
  constructor(url, onChange) {
    this.#onChange = onChange;
    this.#socket = new RoomSocket(url, {
      message: (message) => this.#receive(message),
      lost: (isCrowded) => {
        this.connection = isCrowded ? "crowded" : "lost";
        onChange();
      },
      // The room's own page says why, and offers a way on.
      unseated: () =>
        this.#leaving ? location.assign(this.room?.event ?? "/") : setTimeout(() => location.reload(), 300),
    });
    document.addEventListener("visibilitychange", () => this.#tellVisibility());
  }

  get you() {
    const { players = [], watchers = [] } = this.room ?? {};
    return [...players, ...watchers].find(({ id }) => id === this.playerId);
  }

  get isWatching() {
    return this.room?.watchers.some(({ id }) => id === this.playerId) ?? false;
  }

  /** @param {"sit" | "chat"} act */
  may(act) {
    return this.you?.may.includes(act) ?? false;
  }

  get isHost() {
    return this.room?.host === this.playerId;
  }

  /** The server's time. The sample that was delayed least is the highest. */
  now() {
    return performance.now() + Math.max(...this.#offsets);
  }

  /**
   * Send a command, and show the reason if it is refused. Returns its `ack`, or `null`.
   * @param {Command} command
   */
  async command(command) {
    // Only a move says which turn it is for, so only a move is safe to deliver late.
    if (this.connection !== "open") {
      toast(gettext("You are offline. Try again once reconnected."));
      return null;
    }
    const answer = await this.#socket.send({ match: this.match?.id, ...command });
    if (answer.type === "refused") toast(answer.reason);
    return answer.type === "ack" ? answer : null;
  }

  /** @param {Move} move */
  async move(move) {
    if (!this.match) return;
    // An aside holds up nothing: the turn's own move may follow it at once.
    if (ASIDES.moves.includes(move.do)) return void (await this.#deliver(move, this.match));
    if (this.sending) return;
    const { id } = this.match;
    this.sending = true;
    this.#awaitedVersion = Infinity;
    const delivery = this.#deliver(move, this.match);
    this.#onChange();
    const answer = await delivery;
    this.#awaitedVersion =
      answer.type === "ack" && this.match?.id === id ? (answer.version ?? 0) : 0;
    this.#update();
    setTimeout(() => {
      if (this.sending && this.#awaitedVersion < Infinity) this.#socket.sync();
    }, LATE_VIEW_MS);
  }

  /** @param {Command} message */
  tell(message) {
    this.#socket.tell(message);
  }

  async leave() {
    this.#leaving = true;
    if (await this.command({ type: "leave" })) location.assign(this.room?.event ?? "/");
    else this.#leaving = false;
  }

  /**
   * @param {Move} move
   * @param {MatchView} view The one whose turn it is for.
   */
  async #deliver(move, { id, round }) {
    const command = { type: "move", match: id, round: round.number, turn: round.turn, move };
    const answer = await this.#socket.send(command);
    if (answer.type === "refused") toast(answer.reason);
    return answer;
  }

  /** @param {Message} message */
  #receive(message) {
    if (message.type === "welcome" || message.type === "pong") this.#offsets = [];
    if ("now" in message) {
      this.#offsets = [...this.#offsets, message.now - performance.now()].slice(-CLOCK_SAMPLES);
    }
    if (message.type === "welcome") {
      this.playerId = message.player;
      this.connection = "open";
      this.#replaceRoom = this.#replaceMatch = true;
      if (document.hidden) this.#tellVisibility();
    } else if (message.type === "room") {
      if (!this.#replaceRoom && message.version <= (this.room?.version ?? -1)) return;
      this.#replaceRoom = false;
      this.room = message;
      if (!message.match) this.match = null;
    } else if (message.type === "match") {
      const isOld = message.id === this.match?.id && message.version <= this.match.version;
      if (message.id !== this.room?.match || (isOld && !this.#replaceMatch)) return;
      this.#replaceMatch = false;
      // A move ends any draft, even one that leaves the turn open.
      if (lastMove(message) !== lastMove(this.match)) this.draft = null;
      this.match = { ...message, you: message.you ?? -1 };
    } else if (message.type === "draft") {
      this.draft = message;
    } else if (message.type === "heartbeat") {
      const missedRoom = message.room_version > (this.room?.version ?? -1);
      const held = this.match?.id === message.match ? this.match?.version : undefined;
      const missedMatch = (message.match_version ?? -1) > (held ?? -1);
      if (missedRoom || missedMatch) this.#socket.sync();
      return;
    }
    this.#update();
  }

  /** Nobody is notified of what they are looking at. */
  #tellVisibility() {
    this.tell({ type: "visibility", hidden: document.hidden });
  }

  #update() {
    if ((this.match?.version ?? Infinity) >= this.#awaitedVersion) this.sending = false;
    this.#onChange();
  }
}
