// Does what the Table asks of the transport, and tells it what comes of that. `connection.py` is the other side.
import { qrAddress } from "../share/qr.js";
import { buzz, keepSeat } from "./away.js";

// A state that no relay has taken by then is worth a word on the screen.
const LATE = 4000;

export function liveTable(widget, { transport, relays: siteRelays, operators, address }) {
  const ends = {};
  const tabs = new BroadcastChannel("pyice-live");
  // By a guest's key, the relays in the invitation that she opened.
  const agreed = new Map();
  let hosted;
  // A referee who names relays of her own is never moved to others.
  const candidates = (own) => (own.length ? own : siteRelays);
  const tell = (end, value, event = {}) =>
    widget.hear({ name: `${end}-event`, value, text: JSON.stringify(event) });

  function stop({ end }, last) {
    ends[end]?.stopListening();
    ends[end]?.close(last);
    ends[end] = undefined;
  }

  /** Another tab is heard of directly, before the transport could take it for another device. */
  function standDown(device) {
    if (hosted !== undefined) tell("host", "elsewhere", { device });
    hosted = undefined;
  }

  async function tellLinks(page, settings) {
    const { play, watch } = await transport.invitation(settings);
    const links = [play, watch].map((fragment) => `${address(page)}#${fragment}`);
    tell("host", "links", { links: [...links, ...links.map(qrAddress)] });
  }

  /** Which of an invitation's relays she has not agreed to. */
  function added(key, fragment) {
    const { relays } = transport.read(fragment);
    if (!agreed.has(key)) agreed.set(key, relays);
    return relays.filter((relay) => !agreed.get(key).includes(relay));
  }

  /** Each event redraws the Table, so a status is passed on only when it would read differently. */
  function connect(end, settings, handlers) {
    stop({ end });
    let [status, told, timer, late, isOpen] = [{}, "", undefined, false, true];
    function report() {
      const { connected, trouble, reason, full, referee, age, faults } = status;
      const minutes = age === null || age === undefined ? null : age - (age % 60);
      const event = {
        connected: Math.min(connected, 1),
        trouble,
        reason,
        full,
        late,
        referee,
        age: minutes,
        faults,
      };
      if (isOpen && told !== JSON.stringify(event)) tell(end, "status", event);
      told = JSON.stringify(event);
    }
    function listener(event) {
      if (!isOpen) return;
      if (event.type in handlers) return handlers[event.type](event);
      if (event.type !== "status") return tell(end, event.type, event);
      status = event;
      if (event.sent || !event.connected) [timer, late] = [clearTimeout(timer), false];
      else
        timer ??= setTimeout(() => {
          late = true;
          report();
        }, LATE);
      report();
    }
    const stopListening = () => {
      isOpen = false;
    };
    ends[end] = { ...(end === "host" ? transport.host : transport.join)(settings, listener), stopListening };
  }

  const verbs = {
    stop,
    buzz,
    keep: keepSeat,
    async invite({ key, relays: own }) {
      const { working: relays, failed } = await transport.probe(candidates(own), operators);
      if (!relays.length) {
        const reasons = failed.slice(0, 4).map(({ relay, reason }) => `${relay}: ${reason}`);
        throw new Error(
          `No relay carried a test message (${reasons.join("; ")}). Check your connection, or name a relay ` +
            "of your own. Meanwhile you can play on this device, or by post.",
        );
      }
      const settings = { key: key || transport.newKey(), secret: transport.newKey(), relays };
      tell("host", "invited", { ...settings, own, link: (await transport.invitation(settings)).play });
    },
    host({ game, page, own = [], ...settings }) {
      const handlers = {
        elsewhere: () => standDown(true),
        settings({ relays, term }) {
          tell("host", "settings", { relays, term });
          tellLinks(page, { ...settings, relays }).catch(console.warn);
        },
      };
      connect("host", { ...settings, candidates: candidates(own), operators }, handlers);
      hosted = game;
      tabs.postMessage(game);
      return tellLinks(page, settings);
    },
    /** For the lobby in the referee's second window, which connects to nothing. */
    async code({ page, ...settings }) {
      const { play } = await transport.invitation(settings);
      widget.root.style.setProperty("--join-code", `url("${qrAddress(`${address(page)}#${play}`)}")`);
    },
    publish: (state) => ends.host?.publish(state),
    end: (last) => stop({ end: "host" }, last),
    read: ({ fragment }) =>
      tell("guest", "read", { ...transport.read(fragment), fragment, key: transport.newKey() }),
    async join(settings) {
      const moved = ({ link }) => tell("guest", "moved", { link, added: added(settings.key, link) });
      connect("guest", settings, { moved });
      // An invitation that replaces hers may name other relays.
      if (added(settings.key, settings.fragment).length) moved({ link: settings.fragment });
      tell("guest", "id", { id: await transport.idOf(settings.key) });
    },
    send: ({ text, ...options }) => ends.guest?.publish(text, options),
  };

  // Two tabs of one browser must not both answer for a game. The one that started last does.
  tabs.onmessage = ({ data }) => ends.host && data === hosted && standDown(false);
  widget.gone.addEventListener("abort", () => {
    for (const end of ["host", "guest"]) stop({ end });
    tabs.close();
  });

  return async (verb, given) => {
    try {
      if (!widget.gone.aborted) await verbs[verb](given);
    } catch ({ message }) {
      tell(["read", "join", "send"].includes(verb) ? "guest" : "host", "fault", { message });
    }
  };
}
