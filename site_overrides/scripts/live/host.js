// The referee's end. Her state is one event, the head, unless its body is so large that it goes in parts.
import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { now } from "./clock.js";
import { GUEST_BYTES, HEARTBEAT, MOST_GUESTS, MOST_RELAYS, PART_LENGTH, STATE_LIFETIME } from "./limits.js";
import { compress, digest, expand, seal, shortId, unseal } from "./messages.js";
import { Mover } from "./moving.js";
import { Allowance, Paced, pacedStates } from "./pacing.js";
import { Pool } from "./pool.js";
import { tagOf } from "./relay.js";
import { hostChannels, nonce } from "./secrets.js";

// The rest of the head is at most 12,900 characters.
const LONGEST_IN_HEAD = 28_000;
// An echo is a state sent only to show guests that they were heard. It waits for a real one to do that instead.
const ECHO_DELAY = { hello: 150, state: 1500 };
const echoesForOne = () => new Allowance(5, 20_000);
// How long the other relays are waited for, once one has said who hosted last.
const OPENING = 2000;

/**
 * Of two hosts with the same keys, the one that is outranked stands down. Each take-over starts a new `term`.
 * Within a term, a run's `since` is above that of every run that it found, so no clock has to be right.
 */
const outranks = (host, other) =>
  (host.term - other.term || host.since - other.since || Number(host.run > other.run)) > 0;

export class Host {
  // The run tells this host from those before a reload.
  #rank = { term: 0, since: 0, run: nonce() };
  #takesOver;
  // Nothing is published until the relays have been read.
  #isOpening = true;
  #openingTimer;
  #order = 0;
  #otherRuns = new Set();
  #heartbeat;
  #mover;
  #isStopped = false;
  #state;
  #body;
  #own = new Map();
  #guests = new Map();
  #newcomers = new Allowance(2 * MOST_GUESTS, 200);
  #isFull = false;
  #isGone = false;
  #isFinal = false;
  #sender = pacedStates(() => this.#send());
  #echoes = new Allowance(8, 8000);
  #owed = new Set();
  #owedSince;
  #echoAt = 0;
  #echoTimer;
  #whenClosing;

  constructor({ key, secret, relays, term, takeOver, ...spares }, listener) {
    const { states, guestStates, hellos, reads } = hostChannels(secret);
    Object.assign(this, { listener, states, guestStates });
    [this.#rank.term, this.#takesOver] = [term, takeOver];
    this.hellos = hellos.map((channel) => ({
      ...channel,
      senders: new Map(),
      checks: new Allowance(2 * MOST_GUESTS, 50),
    }));
    this.pool = new Pool({
      key,
      urls: relays,
      writes: [this.states],
      reads,
      onEvent: (event, relay) => this.#onEvent(event, relay),
      onChange: () => this.#onChange(),
    });
    this.#mover = new Mover(this.pool, spares);
    this.#report();
  }

  publish(state) {
    const [before, ids] = [this.#state, Object.keys(state.own)];
    const isSame =
      before?.shared === state.shared &&
      Object.keys(before.own).length === ids.length &&
      ids.every((id) => before.own[id] === state.own[id]);
    if (isSame) return;
    [this.#state, this.#body] = [state, undefined];
    this.#sender.request();
    this.#report();
  }

  wake() {
    if (this.#whenClosing || this.#isStopped) return;
    this.pool.redial();
    if (!this.#isGone) return;
    this.#isGone = false;
    this.#sender.request();
  }

  /** The page is going, so there is no time to wait for a turn. */
  leave() {
    this.#isGone = true;
    this.#sender.cancel();
    this.#send();
  }

  /** Resolves to whether a relay took the last state. The slower ones are given a while longer. */
  close(last) {
    if (this.#isStopped) return false;
    [this.#isGone, this.#isFinal] = [true, Boolean(last)];
    if (last) [this.#state, this.#body] = [last, undefined];
    for (const guest of this.#guests.values()) guest.delivery.cancel();
    this.#sender.request();
    return new Promise((resolve) => {
      const stop = () => {
        clearTimeout(timer);
        this.#stop();
        resolve(false);
      };
      const timer = setTimeout(stop, last ? 60_000 : 5000);
      this.#whenClosing = () => {
        if (this.#isStopped) return stop();
        if (this.#isHeldBack) return;
        if (this.pool.isSent()) resolve(true);
        if (this.pool.relays.every((relay) => this.pool.holds(relay))) stop();
      };
      this.#report();
    });
  }

  #stop() {
    this.#isStopped = true;
    for (const timer of [this.#openingTimer, this.#heartbeat, this.#echoTimer]) clearTimeout(timer);
    for (const guest of this.#guests.values()) guest.delivery.cancel();
    this.#sender.cancel();
    this.pool.close();
  }

  get #isHeldBack() {
    return this.#sender.isPending || (this.#isOpening && Boolean(this.#state));
  }

  #onChange() {
    if (this.#isOpening && this.pool.connected) {
      this.#openingTimer ??= setTimeout(() => this.#open(), OPENING);
      if (this.pool.relays.every((relay) => relay.isConnected || relay.trouble)) this.#open();
    }
    this.#moveIfNeeded();
    this.#report();
  }

  #open() {
    clearTimeout(this.#openingTimer);
    this.#isOpening = false;
    this.#rank.since = Math.max(this.#order + 1, now());
    if (this.#takesOver) {
      this.#rank.term += 1;
      this.#tellSettings();
    }
    this.#sender.request();
  }

  async #moveIfNeeded() {
    const relays = !this.#isOpening && !this.#isGone && (await this.#mover.better());
    if (!relays || this.#isGone || this.#isStopped) return;
    this.pool.use(relays);
    this.#tellSettings();
    this.#sender.request();
  }

  #tellSettings() {
    this.listener({ type: "settings", relays: this.pool.urls, term: this.#rank.term });
  }

  #report() {
    if (this.#whenClosing) return this.#whenClosing();
    if (this.#isStopped) return;
    const sent = !this.#isHeldBack && this.pool.isSent();
    const faults = this.pool.relays.flatMap(({ url, trouble }) => (trouble ? [[url, trouble.reason]] : []));
    this.listener({ type: "status", ...this.pool.status, sent, full: this.#isFull, faults });
  }

  #send() {
    if (!this.#state || this.#isOpening || this.#isStopped) return this.#report();
    clearTimeout(this.#heartbeat);
    if (!this.#isGone) this.#heartbeat = setTimeout(() => this.#sender.request(), HEARTBEAT);
    this.#body ??= this.#pack();
    this.#order = Math.max(this.#order + 1, now());
    const heard = [...this.#guests].map(([id, { run, order }]) => [shortId(id), [run, order]]);
    const head = {
      ...this.#rank,
      relays: this.pool.urls,
      order: this.#order,
      at: now(),
      gone: this.#isGone,
      final: this.#isFinal,
      full: this.#isFull,
      hellos: this.hellos.flatMap(({ senders }) => [...senders.values()].flatMap(({ nonces }) => nonces)),
      heard: Object.fromEntries(heard),
      body: this.#body.inHead,
      parts: this.#body.digests,
    };
    this.#owed.clear();
    clearTimeout(this.#echoTimer);
    this.pool.publish(this.states, [seal(head, this.states.key), ...this.#body.parts], STATE_LIFETIME);
    this.#report();
  }

  #pack() {
    const before = this.#own;
    this.#own = new Map();
    for (const [id, text] of Object.entries(this.#state.own)) {
      const key = before.get(id)?.key ?? this.#keyFor(id);
      if (!key) continue;
      const sealed = before.get(id)?.text === text ? before.get(id).sealed : encrypt(compress(text), key);
      this.#own.set(id, { key, text, sealed });
    }
    const own = Object.fromEntries([...this.#own].map(([id, { sealed }]) => [shortId(id), sealed]));
    const body = JSON.stringify({ shared: compress(this.#state.shared), own });
    if (body.length <= LONGEST_IN_HEAD) return { inHead: body, parts: [], digests: [] };
    const parts = [];
    for (let at = 0; at < body.length; at += PART_LENGTH)
      parts.push(encrypt(body.slice(at, at + PART_LENGTH), this.states.key));
    return { inHead: "", parts, digests: parts.map(digest) };
  }

  /** Nothing for an id that is no public key, which nobody could read. */
  #keyFor(id) {
    try {
      return (this.#guests.get(id) ?? this.#own.get(id))?.key ?? getConversationKey(this.pool.key, id);
    } catch {
      return undefined;
    }
  }

  #onEvent(event, relay) {
    const tag = tagOf(event, "t");
    if (tag === this.states.tag) return this.#onOwnState(event, relay);
    if (this.#whenClosing) return;
    if (tag === this.guestStates.tag) return this.#onGuestState(event, relay);
    const hellos = this.hellos.find((one) => one.tag === tag);
    if (hellos) this.#onHello(hellos, event, relay);
  }

  /** A head from before a reload, or from another tab or device. */
  #onOwnState(event, relay) {
    if (event.pubkey !== this.pool.id || tagOf(event, "d") !== `${this.states.tag}0`) return;
    const other = { term: 0, since: 0, relays: [], ...unseal(event.content, this.states.key) };
    if (other.run === this.#rank.run || !relay.verify(event)) return;
    if (this.#isOpening && this.#takesOver) {
      if (other.final) return this.#standDown("replaced");
      this.#succeed(other);
    }
    // In our own term, one that we find on opening, or that has gone, is taken for an earlier run of this device.
    const isRival = other.term > this.#rank.term || !(this.#isOpening || other.gone);
    if (isRival && outranks(other, this.#rank)) return this.#standDown("elsewhere");
    // A run whose clock was ahead must still be outnumbered.
    if (other.order < this.#order) return;
    this.#order = other.order;
    const seen = other.run + other.gone;
    if (this.#isOpening || this.#otherRuns.has(seen) || (this.#whenClosing && !this.#isFinal)) return;
    this.#otherRuns.add(seen);
    this.#sender.request();
  }

  #standDown(type) {
    this.#stop();
    this.listener({ type });
    this.#report();
  }

  /** The table may have been taken over, or have moved, since the backup that brought it here was made. */
  #succeed({ term, order, relays }) {
    this.#rank.term = Math.max(this.#rank.term, term);
    if (order > this.#order)
      this.pool.use([...new Set([...relays, ...this.pool.urls])].slice(0, MOST_RELAYS));
  }

  #onHello({ key, senders, checks }, event, relay) {
    const { id, hello } = unseal(event.content, key);
    if (id !== event.pubkey || typeof hello !== "string" || !/^[0-9a-f]{16}$/.test(hello)) return;
    const sender = senders.get(id) ?? { nonces: [], hellos: new Allowance(20, 1000), echoes: echoesForOne() };
    if (sender.nonces.includes(hello) || sender.hellos.wait || !checks.take() || !relay.verify(event)) return;
    sender.hellos.take();
    // Two, as they may come in either order.
    sender.nonces = [...sender.nonces.slice(-1), hello];
    senders.delete(id);
    senders.set(id, sender);
    if (senders.size > MOST_GUESTS) {
      const [[oldest, { echoes }]] = senders;
      senders.delete(oldest);
      this.#owed.delete(echoes);
    }
    this.#oweEcho(sender.echoes, ECHO_DELAY.hello);
  }

  #onGuestState(event, relay) {
    const id = event.pubkey;
    // The outer layer shows cheaply that she may play. The inner one is between her and the referee.
    const { from, inner } = unseal(event.content, this.guestStates.key);
    if (from !== id) return;
    const isKnown = this.#guests.has(id) || Object.hasOwn(this.#state?.own ?? {}, id);
    if (!isKnown && this.#guests.size >= MOST_GUESTS) return this.#turnAway();
    if (!isKnown && !this.#newcomers.take()) return;
    const key = this.#keyFor(id);
    const { run, order, asks, text } = JSON.parse(decrypt(inner, key));
    if (typeof run !== "string" || !/^[0-9a-f]{16}$/.test(run) || !Number.isSafeInteger(order)) return;
    if (!this.#guests.has(id)) {
      if (!relay.verify(event)) return;
      const delivery = new Paced(() => this.#deliver(id), new Allowance(30, 2000));
      this.#guests.set(id, { key, run: "", order: 0, waiting: [], delivery, echoes: echoesForOne() });
    }
    const guest = this.#guests.get(id);
    if (order <= guest.order) return;
    // One who sends too fast is not cut off: her latest waits its turn. A few, in case a copy is forged.
    guest.waiting.push({ run, order, asks, text, isSigned: () => relay.verify(event) });
    guest.waiting.sort((one, other) => other.order - one.order).splice(this.pool.relays.length + 1);
    guest.delivery.request();
  }

  #deliver(id) {
    const guest = this.#guests.get(id);
    const latest = guest.waiting.splice(0).find(({ isSigned }) => isSigned());
    if (!latest) return;
    Object.assign(guest, { run: latest.run, order: latest.order });
    let text;
    try {
      text = expand(latest.text, GUEST_BYTES);
    } catch {
      return;
    }
    if (latest.asks) this.#oweEcho(guest.echoes, ECHO_DELAY.state);
    if (text === guest.text) return;
    guest.text = text;
    this.listener({ type: "guest", id, text });
  }

  #turnAway() {
    if (this.#isFull) return;
    this.#isFull = true;
    this.#sender.request();
  }

  /** Echoes are rationed, for each guest and in all, so that hellos cannot use up what relays allow. */
  #oweEcho(allowance, delay) {
    const time = performance.now();
    if (!this.#owed.size) [this.#owedSince, this.#echoAt] = [time, time];
    this.#owed.add(allowance);
    this.#echoAt = Math.min(Math.max(this.#echoAt, time + delay), this.#owedSince + 2 * ECHO_DELAY.state);
    const turn = Math.max(this.#echoes.wait, Math.min(...[...this.#owed].map(({ wait }) => wait)));
    clearTimeout(this.#echoTimer);
    this.#echoTimer = setTimeout(() => this.#echo(), Math.max(this.#echoAt - time, turn) + 2);
  }

  #echo() {
    if (this.#whenClosing) return;
    for (const allowance of [this.#echoes, ...this.#owed]) allowance.take();
    this.#sender.request();
  }
}
