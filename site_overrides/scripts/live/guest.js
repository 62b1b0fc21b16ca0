// A player's or a watcher's end: takes the referee's latest state, and finds out whether she is there.
import { decrypt, encrypt, getConversationKey } from "nostr-tools/nip44";
import { now } from "./clock.js";
import { FRESH_FOR, HELLO_LIFETIME, MOST_PARTS, MOST_RELAYS, STATE_BYTES, STATE_LIFETIME } from "./limits.js";
import { checkedRelays, packLink, unpackLink } from "./link.js";
import { compress, digest, expand, seal, shortId, unseal } from "./messages.js";
import { Allowance, Paced, pacedStates } from "./pacing.js";
import { Pool } from "./pool.js";
import { tagOf } from "./relay.js";
import { channel, nonce, watchSecret } from "./secrets.js";

// Longer than the referee's device ever holds back an echo from a guest who is not noisy.
const PATIENCE = 10_000;

export class Guest {
  #run = nonce();
  #order = 0;
  #text;
  #asks = false;
  #sender = pacedStates(() => this.#send());
  #greeter = new Paced(() => this.#sayHello(), new Allowance(5, 5000));
  // What the referee has yet to answer: a hello's nonce, and a state's order.
  #hello;
  #awaited;
  #presence = "checking";
  #timer;
  // How far our steady clock is ahead of the dates in the run that last answered, and when its state goes stale.
  #lead;
  #staleTimer;
  #ageTimer;
  #link;
  #wasConnected = false;
  #head;
  #isHeadShown = true;
  #parts = new Map();
  #pastRuns = new Set();
  #doubtedRuns = new Set();
  #shown;
  #shownAt;

  constructor({ key, fragment }, listener) {
    this.#link = unpackLink(fragment);
    const { canPlay, referee, secret, relays } = this.#link;
    Object.assign(this, { listener, referee });
    this.states = channel(canPlay ? watchSecret(secret) : secret, "referee");
    this.hellos = channel(secret, "hello");
    // From a watcher's secret this is a channel that nobody reads.
    this.ownStates = channel(secret, "guest");
    this.pool = new Pool({
      key,
      urls: relays,
      writes: [this.hellos, this.ownStates],
      reads: [{ authors: [referee], "#t": [this.states.tag] }],
      onEvent: (event, relay) => this.#onEvent(event, relay),
      onChange: () => this.#onChange(),
    });
    try {
      this.key = getConversationKey(this.pool.key, referee);
    } catch {
      this.pool.close();
      throw new Error("This invitation names no referee. Ask for it again.");
    }
    this.#report();
  }

  publish({ text, expectsAnswer }) {
    if (text === this.#text) return;
    this.#text = text;
    this.#asks ||= expectsAnswer;
    this.#sender.request();
    this.#report();
  }

  wake() {
    this.pool.redial();
  }

  /** Nobody waits for a guest, but her last state should not be held back. */
  leave() {
    if (!this.#sender.isPending) return;
    this.#sender.cancel();
    this.#send();
  }

  close() {
    this.leave();
    this.#greeter.cancel();
    this.pool.close();
    this.#stopWaiting();
    clearTimeout(this.#staleTimer);
    clearTimeout(this.#ageTimer);
  }

  #send() {
    this.#order = Math.max(this.#order + 1, now());
    const state = { run: this.#run, order: this.#order, asks: this.#asks, text: compress(this.#text) };
    if (this.#asks) this.#awaited ??= this.#order;
    const outer = { from: this.pool.id, inner: encrypt(JSON.stringify(state), this.key) };
    this.pool.publish(this.ownStates, [seal(outer, this.ownStates.key)], STATE_LIFETIME);
    this.#report();
  }

  #sayHello() {
    this.#hello = nonce();
    const content = seal({ id: this.pool.id, hello: this.#hello }, this.hellos.key);
    this.pool.publish(this.hellos, [content], HELLO_LIFETIME);
  }

  #greet() {
    this.#hello = undefined;
    if (!this.#head?.final) this.#greeter.request();
  }

  #onChange() {
    const isConnected = this.pool.connected > 0;
    if (this.#wasConnected && !isConnected) {
      // An answer that we read later may by then be hours old.
      this.#hello = this.#awaited = this.#lead = undefined;
      this.#stopWaiting();
      this.#presence = this.#head?.gone ? "away" : "checking";
    }
    if (isConnected && !this.#wasConnected) this.#greet();
    this.#wasConnected = isConnected;
    this.#awaitAnswer();
    this.#report();
  }

  /** The wait starts once a relay has the question: until then the fault is not the referee's. */
  #awaitAnswer() {
    const isAsked =
      (this.#hello && this.pool.isSent(this.hellos)) || (this.#asks && this.pool.isSent(this.ownStates));
    if (this.#timer || !isAsked || !this.pool.connected || this.#presence === "away") return;
    this.#timer = setTimeout(() => {
      this.#stopWaiting();
      this.#presence = "away";
      this.#report();
    }, PATIENCE);
  }

  #stopWaiting() {
    clearTimeout(this.#timer);
    this.#timer = undefined;
  }

  #onEvent(event, relay) {
    if (event.pubkey !== this.referee) return;
    const address = tagOf(event, "d");
    if (!address.startsWith(this.states.tag)) return;
    const index = Number(address.slice(this.states.tag.length));
    if (index === 0) this.#onHead(event, relay);
    else if (Number.isInteger(index) && index > 0 && index <= MOST_PARTS) this.#onPart(index, event, relay);
    if (!this.#isHeadShown) this.#show();
  }

  /** The signed head names each part by its hash, so a false one spoils only its own relay's copy. */
  #onPart(index, { content, created_at: date }, relay) {
    const place = `${index} ${relay.url}`;
    if (date < this.#parts.get(place)?.date) return;
    this.#parts.set(place, { date, content, digest: digest(content) });
  }

  #onHead(event, relay) {
    const head = { term: 0, ...unseal(event.content, this.states.key) };
    const last = this.#head;
    // A device that was taken over from may not know it yet. It is heard only if the new one has gone.
    if (head.term < last?.term && this.#presence !== "away") return;
    const isSameRun = head.run === last?.run;
    const isNext = head.order > last?.order && (isSameRun || !this.#pastRuns.has(head.run));
    const isLater = !last || head.term > last.term || (head.term === last.term && isNext);
    // A run whose clock was put back counts lower than the one before, but only it can answer a new hello.
    const isProven = !isSameRun && head.hellos.includes(this.#hello);
    if (!isLater && !isProven) {
      if (isSameRun || this.#doubtedRuns.has(head.run) || !relay.verify(event)) return;
      this.#doubtedRuns.add(head.run);
      if (!this.#hello) this.#greet();
      return;
    }
    if (!relay.verify(event)) return;
    if (!isLater) this.#pastRuns.add(last.run);
    if (!isSameRun) this.#lead = undefined;
    if (last && !isSameRun && !isProven) {
      this.#presence = "checking";
      this.#greet();
    }
    [this.#head, this.#isHeadShown] = [head, false];
    this.#follow();
  }

  /** The head names the table's relays. It may be an old one, so none is given up until the referee answers. */
  #follow() {
    const named = this.#head.relays;
    if (!named || this.#head.final) return;
    const before = this.pool.urls;
    const kept = this.#presence === "live" ? [] : before;
    const relays = checkedRelays([...new Set([...named, ...kept])].slice(0, MOST_RELAYS));
    if (relays.length === before.length && relays.every((url) => before.includes(url))) return;
    this.pool.use(relays);
    this.listener({ type: "moved", link: packLink({ ...this.#link, relays }) });
  }

  #show() {
    const head = this.#head;
    const held = [...this.#parts.values()];
    const parts = head.parts.slice(0, MOST_PARTS).map((wanted) => held.find((one) => one.digest === wanted));
    if (!parts.every(Boolean)) return;
    this.#isHeadShown = true;
    const body = JSON.parse(head.body + parts.map((one) => decrypt(one.content, this.states.key)).join(""));
    const own = body.own[shortId(this.pool.id)];
    const state = {
      shared: expand(body.shared, STATE_BYTES),
      own: own ? expand(decrypt(own, this.key), STATE_BYTES) : null,
      final: head.final === true,
    };
    const isNew = Object.keys(state).some((field) => state[field] !== this.#shown?.[field]);
    [this.#shown, this.#shownAt] = [state, Number(head.at)];
    if (isNew) this.listener({ type: "state", ...state });
    this.#readAnswers(head);
    this.#follow();
    this.#awaitAnswer();
    this.#report();
  }

  #readAnswers(head) {
    const [run, order = 0] = head.heard[shortId(this.pool.id)] ?? [];
    const isHelloAnswered = head.hellos.includes(this.#hello);
    const isStateAnswered = run === this.#run && order >= this.#awaited;
    const hadTimedOut = this.#presence === "away";
    if (isHelloAnswered) this.#hello = undefined;
    if (run === this.#run && order === this.#order && !this.#sender.isPending) this.#asks = false;
    if (isStateAnswered) this.#awaited = this.#asks ? this.#order : undefined;

    // Before a reload our clock may have been ahead. Or a crowd kept our state from being read.
    const isOutnumbered = run !== this.#run && order >= this.#order;
    if (isOutnumbered) this.#order = order;
    const isOverlooked = hadTimedOut && isHelloAnswered && this.#asks && !head.full;
    const mayResend = isOverlooked || (isOutnumbered && (this.#asks || isHelloAnswered));
    if (mayResend && this.#text !== undefined) this.#sender.request();

    if (head.gone || isHelloAnswered || isStateAnswered || !(this.#hello || this.#asks)) this.#stopWaiting();
    const isAnswered = isHelloAnswered || isStateAnswered;
    const freshFor = this.#freshness(head, isAnswered);
    if (head.gone) this.#presence = "away";
    else if (isAnswered || (freshFor > 0 && !this.#hello && !this.#asks)) this.#presence = "live";
    else if (hadTimedOut && !this.#isTurnedAway) this.#greet();
  }

  /** For how much longer a head is live. A relay may have held it up, so it counts from when it was made. */
  #freshness(head, isAnswered) {
    const lead = performance.now() - head.at;
    if (!isAnswered && this.#lead === undefined) return 0;
    this.#lead = isAnswered ? lead : Math.min(this.#lead, lead);
    const left = FRESH_FOR - (lead - this.#lead);
    clearTimeout(this.#staleTimer);
    this.#staleTimer = setTimeout(() => {
      if (this.#presence === "live") this.#presence = "away";
      this.#report();
    }, left);
    return left;
  }

  get #isTurnedAway() {
    return this.#head?.full === true && !this.#head.heard[shortId(this.pool.id)];
  }

  #report() {
    const isLive = this.#presence === "live";
    const age = isLive ? 0 : Math.max(0, Math.round((now() - this.#shownAt) / 1000));
    clearTimeout(this.#ageTimer);
    if (!isLive && this.#shown) this.#ageTimer = setTimeout(() => this.#report(), 1000 * (60 - (age % 60)));
    this.listener({
      type: "status",
      ...this.pool.status,
      sent: !this.#sender.isPending && this.pool.isSent(this.ownStates),
      full: this.#isTurnedAway,
      referee: this.#presence,
      age: Number.isFinite(age) ? age : null,
    });
  }
}
