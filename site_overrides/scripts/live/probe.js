// Finds which relays will carry a table: each gets the host's request and the largest part, and must give it back.
import { encrypt } from "nostr-tools/nip44";
import { NAMED_RELAYS, PART_LENGTH } from "./limits.js";
import { checkedRelay } from "./link.js";
import { Pool } from "./pool.js";
import { hostChannels, randomKey } from "./secrets.js";

const PATIENCE = 12_000;

const operatorOf = (url, operators) => operators[url] ?? new URL(url).host;

/**
 * Resolves to `{ working, failed }`. The first are the earliest that are `wanted`, each of another operator, and
 * none `shunned` or of an operator of those `kept`. Relays that were still being tried by then are in neither.
 */
export function probe({ relays, operators = {}, kept = [], shunned = [], wanted = NAMED_RELAYS }) {
  const { states, reads } = hostChannels(randomKey());
  const content = encrypt("x".repeat(PART_LENGTH), states.key);
  const [trials, failed] = [new Map(), []];
  const taken = kept.map((url) => operatorOf(url, operators));
  for (const typed of relays) {
    try {
      const url = checkedRelay(typed);
      if (!shunned.includes(url) && !taken.includes(operatorOf(url, operators)))
        trials.set(url, { step: "sending" });
    } catch (error) {
      failed.push({ relay: typed, reason: error.message });
    }
  }
  if (!trials.size) return { working: [], failed };

  /** Nothing while a relay that would be preferred is still being tried. */
  function chosen() {
    const byOperator = new Map();
    for (const [url, { step }] of trials) {
      const operator = operatorOf(url, operators);
      if (byOperator.size === wanted || byOperator.has(operator) || step === "failed") continue;
      if (step !== "working") return undefined;
      byOperator.set(operator, url);
    }
    return [...byOperator.values()];
  }

  return new Promise((resolve) => {
    function settle(relay, reason) {
      const trial = trials.get(relay.url);
      if (["working", "failed"].includes(trial.step)) return;
      relay.close();
      trial.step = reason ? "failed" : "working";
      if (reason) failed.push({ relay: relay.url, reason });
      const working = chosen();
      if (!working) return;
      clearTimeout(timer);
      pool.close();
      resolve({ working, failed });
    }
    function advance(relay) {
      const trial = trials.get(relay.url);
      if (relay.trouble) settle(relay, relay.trouble.reason);
      else if (trial.step === "reading" && relay.isConnected)
        settle(relay, pool.holds(relay) ? "" : "It passes messages on, but does not keep them.");
      else if (trial.step === "sending" && trial.isPassedOn && pool.holds(relay)) {
        // A new connection is sent only what was stored.
        trial.step = "reading";
        relay.redial();
      }
    }
    const pool = new Pool({
      key: randomKey(),
      urls: [...trials.keys()],
      writes: [states],
      reads,
      onEvent(event, relay) {
        trials.get(relay.url).isPassedOn ||= event.content === content;
        advance(relay);
      },
      onChange: () => pool.relays.forEach(advance),
    });
    const timer = setTimeout(() => {
      for (const relay of pool.relays) settle(relay, "It did not carry a test message in time.");
    }, PATIENCE);
    pool.publish(states, [content], 600);
  });
}
