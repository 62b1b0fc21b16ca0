// Finds which relays will carry our kind of message.
import { checkedRelay } from "./link.js";
import { seal } from "./messages.js";
import { Pool } from "./pool.js";
import { channel, nonce, playSecret } from "./secrets.js";

const ENOUGH = 3;
const PATIENCE = 5000;

/** `key` is used for nothing else. Relays that were still being tried when enough had worked are left out. */
export function probe({ key, relays }) {
  const test = channel(playSecret(key), "probe");
  const content = seal(nonce(), test.key);
  const [working, failed, waiting] = [[], [], new Set()];
  for (const typed of relays) {
    try {
      waiting.add(checkedRelay(typed));
    } catch (error) {
      failed.push({ relay: typed, reason: error.message });
    }
  }
  if (!waiting.size) return { working, failed };

  return new Promise((resolve) => {
    function settle(relay, reason) {
      if (!waiting.delete(relay.url)) return;
      relay.close();
      if (reason) failed.push({ relay: relay.url, reason });
      else working.push(relay.url);
      if (waiting.size && working.length < ENOUGH) return;
      waiting.clear();
      clearTimeout(timer);
      pool.close();
      resolve({ working, failed });
    }
    const pool = new Pool({
      key,
      urls: [...waiting],
      writes: [test],
      onEvent: (event, relay) => event.content === content && settle(relay),
      onChange() {
        for (const relay of pool.relays) if (relay.trouble) settle(relay, relay.trouble.reason);
      },
    });
    const timer = setTimeout(() => {
      for (const relay of pool.relays) settle(relay, "It did not carry a test message in time.");
    }, PATIENCE);
    pool.publish(test, [content], 600);
  });
}
