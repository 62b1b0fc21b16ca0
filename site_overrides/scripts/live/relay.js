// One relay: keeps a connection to it, and keeps it holding the latest of everything that we publish.
import { doubtClock, isClockSet, now, setClock } from "./clock.js";
import { LONGEST_MESSAGE } from "./limits.js";
import { Allowance } from "./pacing.js";
import { isRefusal, refusal } from "./refusals.js";
import { isSigned } from "./signatures.js";

// Addressable: a relay keeps an author's latest event for each `d` tag, which is called its address here.
export const KIND = 31733;
const PATIENCE = 6000;
// A socket may be dead and still marked open, so one that has been quiet for this long is tested.
const QUIET = 20_000;
const LONGEST_BACKLOG = 1000;

export const tagOf = (event, name) => event.tags.find((tag) => tag[0] === name)?.[1];

export class Relay {
  isConnected = false;
  /** When its trouble began, if it has any. */
  troubledSince;
  /** By address, the content of ours that it holds. */
  held = new Map();
  // By address, the date to beat. Each relay has its own, as one may have kept an event with a wrong date.
  #dates = new Map();
  #socket;
  #dialledAt;
  #sending;
  #backlog = [];
  // What it has said since we last asked something. Some relays refuse in no other way.
  #notice;
  // Why we cannot read from it, and why we cannot write to it. Redialling forgives only the first.
  #failure;
  #failures = 0;
  #refusal;
  #refusals = { inRow: 0, inAll: 0, at: 0 };
  #timer;
  #restTimer;
  // Two tabs with one key would otherwise overwrite each other for ever.
  #overwrites = new Allowance(2, 60_000);

  constructor(url, pool) {
    Object.assign(this, { url, pool });
    this.#dial();
  }

  /** Why it last failed us: `{ kind, reason, isFinal }`. The kind is "limited", "refused" or "unreachable". */
  get trouble() {
    return this.#refusal?.isFinal ? this.#refusal : (this.#failure ?? this.#refusal);
  }

  get isWell() {
    return this.isConnected && !this.trouble;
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
    clearTimeout(this.#restTimer);
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = this.#sending = undefined;
    this.#backlog = [];
    this.isConnected = false;
  }

  /** Send the next thing that it lacks. One at a time, so that only the latest follows a slow answer. */
  flush() {
    if (!this.isConnected || this.#sending || this.#refusal?.isFinal) return;
    const lacked = [...this.pool.outbox.values()].find((one) => this.held.get(one.address) !== one.content);
    if (!lacked) return;
    clearTimeout(this.#restTimer);
    const rest = this.#rest();
    if (rest > 0) {
      this.#restTimer = setTimeout(() => this.flush(), rest + 1);
      return;
    }
    if (!isClockSet()) return void setClock().then(() => this.flush());
    const date = Math.max(Math.floor(now() / 1000), this.#dateAt(lacked.address) + 1);
    this.#sending = this.pool.signed(lacked, date);
    this.#ask(["EVENT", this.#sending], PATIENCE + lacked.content.length / 5);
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

  /** Refusals add up to a ban, for everyone on this network. So the rest is long while another relay will do. */
  #rest() {
    if (!this.#refusal) return 0;
    const { inRow, inAll, at } = this.#refusals;
    const length = this.pool.relays.some((relay) => relay.isWell)
      ? Math.min(90_000 * 2 ** inAll, 1_800_000)
      : Math.min(1500 * 2 ** inRow, 60_000);
    return at + length - performance.now();
  }

  #ask(message, patience = PATIENCE) {
    this.#notice = undefined;
    this.#socket.send(JSON.stringify(message));
    this.#after(patience, () => this.#onSilence());
  }

  #onSilence() {
    if (this.#notice) this.#onRefusal(this.#notice);
    else this.#fail("It stopped answering.");
  }

  /** Any answer will do. This request matches nothing, and costs no event. */
  #testWhenQuiet() {
    this.#after(QUIET, () => this.#ask(["REQ", "test", { ...this.pool.filters[0], "#t": ["none"] }]));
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
      this.#ask(["REQ", "live", ...this.pool.filters]);
    };
    this.#socket.onclose = () => this.#fail("It could not be reached.");
    this.#socket.onmessage = ({ data }) => {
      if (typeof data !== "string" || data.length > LONGEST_MESSAGE) return;
      try {
        this.#receive(JSON.parse(data));
      } catch {
        // Anyone may send anything. What cannot be read is not meant for us.
      }
      if (this.isConnected && !this.#sending) this.#testWhenQuiet();
    };
  }

  #fail(reason, { kind = "unreachable", isFinal = false } = {}) {
    if (this.isConnected && performance.now() - this.#dialledAt > 30_000) this.#failures = 0;
    this.close();
    this.#failure = { kind, reason, isFinal };
    const delay = Math.min(500 * 2 ** this.#failures++, 15_000) * (1 - Math.random() / 4);
    const isSpared = kind !== "unreachable" && this.pool.relays.some((relay) => relay.isWell);
    if (!isFinal) this.#after(isSpared ? 600_000 : delay, () => this.#dial());
    this.#changed();
  }

  #changed() {
    this.troubledSince = this.trouble && (this.troubledSince ?? performance.now());
    this.pool.changed();
  }

  #receive([type, subject, detail, words]) {
    // One relay program leaves the id out of a refusal.
    const isAnswer = type === "OK" && this.#sending && [this.#sending.id, ""].includes(subject);
    if (type === "EVENT") this.#onEvent(detail);
    else if (isAnswer && (detail === true || String(words).startsWith("duplicate:"))) this.#onTaken();
    else if (isAnswer) this.#onRefusal(words);
    else if (type === "NOTICE" && (this.#sending || !this.isConnected)) {
      this.#notice = subject;
      if (isRefusal(subject)) this.#onRefusal(subject);
    } else if (type === "CLOSED" && subject === "live") this.#onClosed(detail);
    else if (type === "EOSE" && !this.isConnected) this.#onCaughtUp();
  }

  #onCaughtUp() {
    for (const event of this.#backlog.splice(0)) if (this.#socket) this.pool.hear(event, this);
    if (!this.#socket) return;
    [this.isConnected, this.#failure] = [true, undefined];
    this.#changed();
  }

  #onEvent(event) {
    if (event.kind !== KIND) return;
    // A long backlog on a slow line is not silence.
    if (!this.isConnected && performance.now() - this.#dialledAt < 60_000)
      this.#after(PATIENCE, () => this.#onSilence());
    const isOwn = event.pubkey === this.pool.id;
    if (isOwn) this.#onOwnEvent(event);
    // Our own come first, as one may show that another device has taken over.
    if (isOwn || this.isConnected) this.pool.hear(event, this);
    else if (this.#backlog.length < LONGEST_BACKLOG) this.#backlog.push(event);
    if (isOwn) this.flush();
  }

  #onOwnEvent(event) {
    const address = tagOf(event, "d");
    if (event.id === this.#sending?.id || event.created_at <= this.#dateAt(address)) return;
    const isLatest = event.content === this.pool.outbox.get(address)?.content;
    if (!this.verify(event)) return;
    this.#dates.set(address, event.created_at);
    if (isLatest || !this.isConnected || this.#overwrites.take()) this.held.set(address, event.content);
  }

  #onTaken() {
    const event = this.#sending;
    const address = tagOf(event, "d");
    // Unless it has meanwhile shown a later one, which ours did not replace.
    if (event.created_at > this.#dateAt(address)) {
      this.#dates.set(address, event.created_at);
      this.held.set(address, event.content);
    }
    this.#sending = this.#refusal = undefined;
    this.#refusals.inRow = 0;
    this.#changed();
  }

  #onClosed(words) {
    const trouble = refusal(words);
    this.#fail(trouble.reason, trouble);
  }

  #onRefusal(words) {
    if (!this.#sending) return this.#onClosed(words);
    const { inRow, inAll } = this.#refusals;
    this.#refusals = { inRow: inRow + 1, inAll: inAll + 1, at: performance.now() };
    [this.#sending, this.#refusal] = [undefined, refusal(words)];
    if (this.#refusal.kind === "refused") doubtClock();
    this.#testWhenQuiet();
    this.#changed();
  }
}
