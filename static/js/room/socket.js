/** The page's socket. It reconnects for ever, and resends what has not been answered. */

import { readFrame } from "./former_member.js";

/** @import { Ack, Command, Message, Refused } from "./messages.js" */

const NO_SEAT = 4403;
const TOO_MANY = 4429;
const SILENCE_MS = 13000;
const ANSWER_MS = 4000;
const RETRY_MS = { first: 300, longest: 4000 };

export class RoomSocket {
  /** @type {WebSocket | null} */
  #socket = null;
  /** @type {Map<string, {frame: string, settle: (answer: Ack | Refused) => void}>} */
  #unanswered = new Map();
  #retryMs = RETRY_MS.first;
  #timer = 0;
  #url;
  #handlers;

  /**
   * @param {URL} url
   * @param {{message: (message: Message) => void, lost: (isCrowded: boolean) => void, unseated: () => void}} handlers
   */
  constructor(url, handlers) {
    this.#url = url;
    this.#handlers = handlers;
    const wake = () => document.hidden || this.#check();
    document.addEventListener("visibilitychange", wake);
    addEventListener("pageshow", (event) => event.persisted && wake());
    addEventListener("online", wake);
    addEventListener("offline", wake);
    this.#connect();
  }

  /**
   * @param {Command} command
   * @returns {Promise<Ack | Refused>}
   */
  send(command) {
    const id = newId();
    const frame = JSON.stringify({ ...command, id });
    return new Promise((settle) => {
      this.#unanswered.set(id, { frame, settle });
      this.#transmit(frame);
    });
  }

  /**
   * Send what needs no answer, and is not worth resending.
   * @param {Command} message
   */
  tell(message) {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  sync() {
    this.#transmit('{"type":"sync"}');
  }

  /** A phone that slept, or changed network, may hold a socket that only looks open. */
  #check() {
    if (this.#socket) this.#transmit('{"type":"ping"}');
    else this.#connect();
  }

  /** @param {string} frame */
  #transmit(frame) {
    if (this.#socket?.readyState !== WebSocket.OPEN) return;
    this.#socket.send(frame);
    this.#after(ANSWER_MS, () => this.#drop());
  }

  #connect() {
    const socket = (this.#socket = new WebSocket(this.#url));
    this.#after(SILENCE_MS, () => this.#drop());
    socket.onmessage = (event) => this.#receive(readFrame(event.data));
    socket.onclose = ({ code }) => {
      if (code !== NO_SEAT) return this.#drop(code === TOO_MANY);
      clearTimeout(this.#timer);
      this.#handlers.unseated();
    };
  }

  /** @param {Message} message */
  #receive(message) {
    this.#after(SILENCE_MS, () => this.#drop());
    if (message.type === "welcome") {
      this.#retryMs = RETRY_MS.first;
      for (const { frame } of this.#unanswered.values()) this.#socket?.send(frame);
    }
    if (message.type !== "ack" && message.type !== "refused") {
      return this.#handlers.message(message);
    }
    const waiting = this.#unanswered.get(message.id ?? "");
    if (!waiting) return;
    if (message.type === "refused" && message.code === "unavailable") {
      setTimeout(() => this.#transmit(waiting.frame), RETRY_MS.longest / 2);
    } else {
      this.#unanswered.delete(message.id ?? "");
      waiting.settle(message);
    }
  }

  #drop(isCrowded = false) {
    if (this.#socket) {
      this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
      this.#socket = null;
    }
    // The jitter keeps a restarted server from being met by every page at once.
    this.#after(this.#retryMs * (0.5 + Math.random()), () => this.#connect());
    this.#retryMs = Math.min(this.#retryMs * 2, RETRY_MS.longest);
    this.#handlers.lost(isCrowded);
  }

  /**
   * @param {number} delay
   * @param {() => void} action
   */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }
}

/** `crypto.randomUUID` is withheld on plain http. */
function newId() {
  return [...crypto.getRandomValues(new Uint32Array(3))].map((part) => part.toString(36)).join("-");
}
