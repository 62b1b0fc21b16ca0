// One relay: keeps a connection to it, and keeps it holding the latest of everything that we publish.
import { doubtClock, isClockSet, now, setClock } from "./clock.js";
import { LONGEST_MESSAGE } from "./limits.js";
import { Allowance } from "./pacing.js";
import { isSigned } from "./signatures.js";

// Addressable: a relay keeps an author's latest event for each `d` tag, which is called its address here.
export const KIND = 31733;
const PATIENCE = 6000;

export const tagOf = (event, name) => event.tags.find((tag) => tag[0] === name)?.[1];

export class Relay {
  isConnected = false;
  /** Why it last failed us: `{ kind, reason }`, where the kind is "limited", "refused" or "unreachable". */
  trouble;
  /** By address, the content of ours that it holds. */
  held = new Map();
  // By address, the date to beat. Each relay has its own, as one may have kept an event with a wrong date.
  #dates = new Map();
  #socket;
  #dialledAt;
  #sending;
  #isResting = false;
  #failures = 0;
  #refusals = 0;
  #timer;
  // Two tabs with one key would otherwise overwrite each other for ever.
  #overwrites = new Allowance(2, 60_000);

  constructor(url, pool) {
    Object.assign(this, { url, pool });
    this.#dial();
  }

  /** Start afresh, since a socket that has slept may be dead and still marked open. */
  redial() {
    if (this.#socket && !this.isConnected && performance.now() - this.#dialledAt < 1000) return;
    this.#failures = 0;
    this.close();
    this.#dial();
  }

  close() {
    clearTimeout(this.#timer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = this.#sending = undefined;
    this.isConnected = this.#isResting = false;
  }

  /** Send the next thing that it lacks. One at a time, so that only the latest follows a slow answer. */
  flush() {
    if (!this.isConnected || this.#sending || this.#isResting) return;
    const lacked = [...this.pool.outbox.values()].find((one) => this.held.get(one.address) !== one.content);
    if (!lacked) return;
    if (!isClockSet()) return void setClock().then(() => this.flush());
    const date = Math.max(Math.floor(now() / 1000), this.#dateAt(lacked.address) + 1);
    this.#sending = this.pool.signed(lacked, date);
    this.#socket.send(JSON.stringify(["EVENT", this.#sending]));
    this.#after(PATIENCE + lacked.content.length / 5, () => this.#fail("It stopped answering."));
  }

  /** Checking is slow, so it is left until an event is wanted. No sound relay passes on a false one. */
  verify(event) {
    if (isSigned(event)) return true;
    if (this.#socket) this.#fail("It passed on a forged message.");
    return false;
  }

  #dateAt(address) {
    return this.#dates.get(address) ?? 0;
  }

  #after(delay, work) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(work, delay);
  }

  #dial() {
    this.#dialledAt = performance.now();
    this.#after(PATIENCE, () => this.#fail("It did not answer."));
    try {
      this.#socket = new WebSocket(this.url);
    } catch {
      return this.#after(0, () => this.#fail("This browser will not connect to it."));
    }
    this.#socket.onopen = () => {
      // It may have come back empty. What it still has, it is about to send.
      this.held.clear();
      this.#dates.clear();
      this.#socket.send(JSON.stringify(["REQ", "live", ...this.pool.filters]));
    };
    this.#socket.onclose = () => this.#fail("It could not be reached.");
    this.#socket.onmessage = ({ data }) => {
      if (typeof data !== "string" || data.length > LONGEST_MESSAGE) return;
      try {
        this.#receive(JSON.parse(data));
      } catch {
        // Anyone may send anything. What cannot be read is not meant for us.
      }
    };
  }

  #fail(reason, kind = "unreachable") {
    if (performance.now() - this.#dialledAt > 30_000) this.#failures = 0;
    this.close();
    this.trouble = { kind, reason };
    this.#after(Math.min(500 * 2 ** this.#failures++, 15_000) * (1 - Math.random() / 4), () => this.#dial());
    this.pool.changed();
  }

  #receive([type, subject, detail, words]) {
    if (type === "EVENT") this.#onEvent(detail);
    else if (type === "OK" && this.#sending && subject === this.#sending.id) this.#onAnswer(detail, words);
    else if (type === "CLOSED") {
      const { reason, kind } = refusal(detail);
      this.#fail(reason, kind);
    } else if (type === "EOSE" && !this.isConnected) {
      clearTimeout(this.#timer);
      this.isConnected = true;
      this.trouble = undefined;
      this.pool.changed();
      this.flush();
    }
  }

  #onEvent(event) {
    if (event.kind !== KIND) return;
    // A long backlog on a slow line is not silence.
    if (!this.isConnected && performance.now() - this.#dialledAt < 60_000)
      this.#after(PATIENCE, () => this.#fail("It stopped answering."));
    if (event.pubkey === this.pool.id) this.#onOwnEvent(event);
    this.pool.onEvent(event, this);
  }

  #onOwnEvent(event) {
    const address = tagOf(event, "d");
    if (event.id === this.#sending?.id || event.created_at <= this.#dateAt(address)) return;
    const isLatest = event.content === this.pool.outbox.get(address)?.content;
    if (!this.verify(event)) return;
    this.#dates.set(address, event.created_at);
    if (isLatest || !this.isConnected || this.#overwrites.take()) this.held.set(address, event.content);
    this.flush();
  }

  #onAnswer(isAccepted, words) {
    const event = this.#sending;
    const address = tagOf(event, "d");
    this.#sending = undefined;
    clearTimeout(this.#timer);
    if (isAccepted === true || String(words).startsWith("duplicate:")) {
      // Unless it has meanwhile shown a later one, which ours did not replace.
      if (event.created_at > this.#dateAt(address)) {
        this.#dates.set(address, event.created_at);
        this.held.set(address, event.content);
      }
      [this.#refusals, this.trouble] = [0, undefined];
    } else {
      this.trouble = refusal(words);
      const isLimited = this.trouble.kind === "limited";
      if (!isLimited) doubtClock();
      this.#isResting = true;
      this.#after(Math.min(2000 * 2 ** this.#refusals++, isLimited ? 16_000 : 60_000), () => {
        this.#isResting = false;
        this.flush();
      });
    }
    this.flush();
    this.pool.changed();
  }
}

function refusal(words) {
  const reason = (typeof words === "string" && words.slice(0, 200)) || "It gave no reason.";
  return { kind: /rate.?limit|too (fast|many|much)|slow down/i.test(reason) ? "limited" : "refused", reason };
}
