// Several relays at once, and the latest of everything that one key publishes on them.
import { hexToBytes } from "@noble/hashes/utils.js";
import { getPublicKey } from "nostr-tools/pure";
import { setClock } from "./clock.js";
import { KIND, Relay } from "./relay.js";
import { finalizeEvent } from "./signatures.js";

export class Pool {
  /** By address, in the order in which they are to be sent. */
  outbox = new Map();
  relays = [];
  #onEvent;
  #onChange;

  /** The owner's own channels are read too, to learn what each relay already holds. */
  constructor({ key, urls, writes, reads = [], onEvent, onChange }) {
    this.key = hexToBytes(key);
    this.id = getPublicKey(this.key);
    const own = { authors: [this.id], "#t": writes.map(({ tag }) => tag) };
    this.filters = [own, ...reads].map((filter) => ({ kinds: [KIND], ...filter }));
    this.#onEvent = onEvent;
    this.#onChange = onChange;
    this.use(urls);
    setClock();
  }

  get urls() {
    return this.relays.map(({ url }) => url);
  }

  /** Dial those that are new, and hang up on those that are left out. */
  use(urls) {
    for (const relay of this.relays) if (!urls.includes(relay.url)) relay.close();
    this.relays = urls.map((url) => this.relays.find((relay) => relay.url === url) ?? new Relay(url, this));
  }

  /** Replace all that is published on a channel. The first content is sent last, as it may name the others. */
  publish({ tag }, contents, lifetime) {
    for (const [address, one] of this.outbox) if (one.tag === tag) this.outbox.delete(address);
    const entries = contents.map((content, index) => ({ address: tag + index, tag, content, lifetime }));
    for (const one of entries.reverse()) this.outbox.set(one.address, one);
    for (const relay of this.relays) relay.flush();
  }

  signed(entry, date) {
    if (entry.event?.created_at !== date) {
      const tags = [
        ["d", entry.address],
        ["t", entry.tag],
        ["expiration", String(date + entry.lifetime)],
      ];
      entry.event = finalizeEvent({ kind: KIND, created_at: date, tags, content: entry.content }, this.key);
    }
    return entry.event;
  }

  /** Whether a relay holds all that is published, or all on one channel. */
  holds(relay, channel) {
    const wanted = [...this.outbox.values()].filter(({ tag }) => !channel || tag === channel.tag);
    return wanted.every(({ address, content }) => relay.held.get(address) === content);
  }

  isSent(channel) {
    return this.relays.some((relay) => this.holds(relay, channel));
  }

  get connected() {
    return this.relays.filter((relay) => relay.isConnected).length;
  }

  /** One relay's refusal is no trouble while another takes everything. */
  get status() {
    const isWell = this.relays.some((relay) => relay.isWell);
    const troubles = isWell ? [] : this.relays.map((relay) => relay.trouble).filter(Boolean);
    const isStillTrying = troubles.length < this.relays.length && !this.connected;
    const [trouble] = ["limited", "refused", "unreachable"].flatMap((kind) =>
      troubles.filter((one) => one.kind === kind && !isStillTrying),
    );
    return {
      connected: this.connected,
      relays: this.relays.length,
      trouble: trouble?.kind ?? "",
      reason: trouble?.reason ?? "",
    };
  }

  hear(event, relay) {
    try {
      this.#onEvent(event, relay);
    } catch {
      // Anyone may publish anything under our tags.
    }
  }

  /** How long one relay rests depends on the others. */
  changed() {
    this.#onChange();
    for (const relay of this.relays) relay.flush();
  }

  redial() {
    for (const relay of this.relays) relay.redial();
    this.changed();
  }

  close() {
    for (const relay of this.relays) relay.close();
  }
}
