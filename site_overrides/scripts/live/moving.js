// Finds other relays for a table whose own have gone bad.
import { MOST_RELAYS } from "./limits.js";
import { Allowance } from "./pacing.js";
import { probe } from "./probe.js";

// A relay that is in trouble for less than this may only be restarting.
const GRACE = 60_000;

export class Mover {
  // Each search spends an event on every candidate.
  #searches = new Allowance(3, 30 * 60_000);
  #searchedAt = -GRACE;
  #carriedSince;

  constructor(pool, { candidates = [], operators }) {
    Object.assign(this, { pool, candidates, operators });
  }

  /** Resolves to the table's new relays, or to nothing. A bad one is dropped only for one that works. */
  async better() {
    const { relays, urls } = this.pool;
    const time = performance.now();
    // The guests can be told of a move only through a relay that they have.
    const carrier =
      relays.find((relay) => relay.isWell) ??
      relays.find((relay) => relay.isConnected && relay.trouble.kind === "limited");
    // While nothing carries, the fault is likely to be this device's.
    this.#carriedSince = carrier && (this.#carriedSince ?? time);
    const bad = relays.filter(
      ({ trouble, troubledSince }) =>
        trouble?.isFinal || time - Math.max(troubledSince, this.#carriedSince) > GRACE,
    );
    const dropped = bad.filter((relay) => relay !== carrier).map(({ url }) => url);
    const wanted = dropped.length || Math.min(bad.length, MOST_RELAYS - urls.length);
    if (!wanted || !carrier || time - this.#searchedAt < GRACE || !this.#searches.take()) return undefined;
    this.#searchedAt = time;
    const { working } = await probe({
      relays: this.candidates,
      shunned: urls,
      operators: this.operators,
      kept: urls.filter((url) => !dropped.includes(url)),
      wanted,
    });
    const replaced = dropped.slice(0, working.length);
    return working.length ? [...urls.filter((url) => !replaced.includes(url)), ...working] : undefined;
  }
}
