// The transport's worker. The pages' policy allows no WebSocket, but does not bind a worker from the site.
import { hexToBytes } from "@noble/hashes/utils.js";
import { getPublicKey } from "nostr-tools/pure";
import { doubtClock } from "./clock.js";
import { Guest } from "./guest.js";
import { Host } from "./host.js";
import { packLink } from "./link.js";
import { probe } from "./probe.js";
import { playSecret, watchSecret } from "./secrets.js";
import { signerReady } from "./signatures.js";

const connections = new Map();

function open(End, settings, id) {
  let lastStatus;
  const listener = (message) => {
    if (message.type === "status") {
      // Growing older is news only once a minute.
      const status = JSON.stringify({ ...message, age: message.age && Math.floor(message.age / 60) });
      if (status === lastStatus) return;
      lastStatus = status;
    } else lastStatus = undefined;
    postMessage({ id, message });
  };
  connections.set(id, new End(settings, listener));
}

const commands = {
  probe,
  id: (key) => getPublicKey(hexToBytes(key)),
  invitation({ key, secret, relays }) {
    const link = { referee: getPublicKey(hexToBytes(key)), relays };
    const play = playSecret(secret);
    return {
      play: packLink({ ...link, canPlay: true, secret: play }),
      watch: packLink({ ...link, canPlay: false, secret: watchSecret(play) }),
    };
  },
  host: (settings, id) => open(Host, settings, id),
  join: (settings, id) => open(Guest, settings, id),
  publish: (state, id) => connections.get(id)?.publish(state),
  close(last, id) {
    const connection = connections.get(id);
    connections.delete(id);
    return connection?.close(last) ?? false;
  },
  wake() {
    doubtClock();
    for (const connection of connections.values()) connection.wake();
  },
  leave() {
    for (const connection of connections.values()) connection.leave();
  },
};

self.onmessage = async ({ data: { call, command, argument, id } }) => {
  try {
    await signerReady;
    postMessage({ call, result: await commands[command](argument, id) });
  } catch (error) {
    postMessage({ call, fault: error.message });
  }
};
