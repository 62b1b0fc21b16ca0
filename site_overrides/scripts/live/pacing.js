// Limits on how often things happen.
import { isClockSet, setClock } from "./clock.js";

/** Allows `burst` at once, and then one in each `interval` of milliseconds. */
export class Allowance {
  #fullAt = 0;

  constructor(burst, interval) {
    Object.assign(this, { burst, interval });
  }

  /** Milliseconds until one is allowed. */
  get wait() {
    return Math.max(0, this.#fullAt - (this.burst - 1) * this.interval - performance.now());
  }

  /** Use one up, if one is allowed. */
  take() {
    if (this.wait) return false;
    this.#fullAt = Math.max(this.#fullAt, performance.now()) + this.interval;
    return true;
  }
}

/** Runs `work` as soon as its allowances permit and the clock is set. Requests made meanwhile become one. */
export class Paced {
  isPending = false;
  #timer;

  constructor(work, ...allowances) {
    Object.assign(this, { work, allowances });
  }

  request() {
    if (this.isPending) return;
    this.isPending = true;
    this.#attempt();
  }

  cancel() {
    this.isPending = false;
    clearTimeout(this.#timer);
  }

  #attempt() {
    if (!this.isPending) return;
    const wait = Math.max(...this.allowances.map((one) => one.wait));
    if (!isClockSet()) setClock().then(() => this.#attempt());
    else if (wait) this.#timer = setTimeout(() => this.#attempt(), wait + 1);
    else {
      this.cancel();
      for (const one of this.allowances) one.take();
      this.work();
    }
  }
}

/** For states: a lone one leaves at once. Each is dated a second after the last, so on average no more may go. */
export const pacedStates = (work) => new Paced(work, new Allowance(1, 100), new Allowance(30, 1000));
