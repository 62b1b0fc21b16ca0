// Carries text between a referee and her guests, through Nostr relays. Each end publishes one state, and only
// the latest counts. Errors have messages for the reader. Nothing of the loader is imported here, as that would
// split it into two downloads.
//
// A listener is given plain objects:
//   { type: "guest", id, text }             to the host
//   { type: "settings", relays, term }      to the host, to be given to `host` next time
//   { type: "elsewhere" }                   to a host that has stood down, and will do no more
//   { type: "replaced" }                    the same, to one that would take over an invitation that has ended
//   { type: "moved", link }                 to a guest: her invitation, with the relays that it has now
//   { type: "state", shared, own, final }   to a guest; `own` is null if there is none for her
//   { type: "status", connected, relays, sent, trouble, reason, full }
// `trouble` is "", "limited", "refused", "unreachable" or "failed". `full` says that a guest was turned away.
// The host's status adds `faults`: the address of each relay that is in trouble, with the reason.
// A guest's status adds `referee`, which is "checking", "live" or "away", and the state's `age` in seconds.
import { GUEST_BYTES, MOST_CANDIDATES, MOST_GUESTS, STATE_BYTES } from "./limits.js";
import { checkedRelays, unpackLink } from "./link.js";

const calls = new Map();
const connections = new Map();
let worker;
let count = 0;

export function newKey() {
  const bytes = crypto.getRandomValues(new Uint8Array(32));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

/**
 * Resolves to `{ working, failed }`: up to five addresses, and `{ relay, reason }` for each that failed.
 * `operators` says who runs a relay, where its host's name does not.
 */
export async function probe(relays, operators) {
  if (relays.length > MOST_CANDIDATES) throw new Error(`At most ${MOST_CANDIDATES} relays can be tried.`);
  return ask("probe", { relays, operators });
}

/** Resolves to `{ play, watch }`, two fragments without their "#". */
export async function invitation(settings) {
  return ask("invitation", checkedSettings(settings));
}

/** Resolves to the id by which the host will know the guest who has this key. */
export const idOf = (key) => ask("id", checkedKey(key));

export function read(fragment) {
  const { referee, relays, canPlay } = unpackLink(fragment);
  return { referee, relays, canPlay };
}

/**
 * It stands down for a device with a later `term`, unless it is to `takeOver`. It replaces relays that go bad from
 * among the `candidates`. `close(last)` ends the invitation with a final state, and resolves to whether a relay took it.
 */
export function host({ term = 0, takeOver = false, candidates, operators, ...settings }, listener) {
  const checked = { ...checkedSettings(settings), term, takeOver, candidates, operators };
  const { publish, close } = connect("host", checked, listener, { relays: checked.relays.length });
  return {
    publish: (state) => publish(checkedState(state)),
    close: (last) => close(last && checkedState(last)),
  };
}

/** Each answer costs the referee an event, so say when a state needs none. */
export function join({ key, fragment }, listener) {
  const { canPlay, relays } = read(fragment);
  const status = { relays: relays.length, referee: "checking", age: null };
  const { publish, close } = connect("join", { key: checkedKey(key), fragment }, listener, status);
  return {
    publish(text, { expectsAnswer = true } = {}) {
      if (!canPlay) throw new Error("This link is for watching. Ask the referee for a player’s invitation.");
      checkSize([text], GUEST_BYTES);
      publish({ text, expectsAnswer });
    },
    close: () => void close(),
  };
}

function checkedKey(key) {
  if (!/^[0-9a-f]{64}$/.test(key)) throw new Error("A key of the live table is damaged.");
  return key;
}

function checkedSettings({ key, secret, relays }) {
  return { key: checkedKey(key), secret: checkedKey(secret), relays: checkedRelays(relays) };
}

function checkedState({ shared, own = {} }) {
  const ids = Object.keys(own).map(checkedKey);
  if (ids.length > MOST_GUESTS) throw new Error(`A live table holds at most ${MOST_GUESTS} guests.`);
  checkSize([shared, ...Object.values(own)], STATE_BYTES);
  return { shared, own };
}

function checkSize(texts, most) {
  if (texts.some((text) => typeof text !== "string")) throw new TypeError("Only text can be sent.");
  if (new TextEncoder().encode(texts.join("")).length > most)
    throw new Error(`This is too large to send: the limit is ${most / 1000} kB of text.`);
}

function connect(command, settings, listener, status) {
  const id = ++count;
  function fail({ message: reason }) {
    if (!connections.delete(id)) return;
    listener({
      type: "status",
      ...status,
      connected: 0,
      sent: false,
      full: false,
      trouble: "failed",
      reason,
    });
  }
  connections.set(id, { listener, fail });
  ask(command, settings, id).catch(fail);
  return {
    publish(state) {
      if (connections.has(id)) ask("publish", state, id).catch(fail);
    },
    close: async (last) => connections.delete(id) && ask("close", last, id).catch(() => false),
  };
}

function ask(command, argument, id) {
  return new Promise((resolve, reject) => {
    worker ??= startWorker();
    calls.set(++count, { resolve, reject });
    worker.postMessage({ call: count, command, argument, id });
  });
}

function startWorker() {
  const started = new Worker(new URL(LIVE_WORKER, import.meta.url), { type: "module" });
  started.onmessage = ({ data: { id, message, call, result, fault } }) => {
    if (message) return connections.get(id)?.listener(message);
    if (fault) calls.get(call).reject(new Error(fault));
    else calls.get(call).resolve(result);
    calls.delete(call);
  };
  started.onerror = () => {
    started.terminate();
    worker = undefined;
    const error = new Error("The live table failed to load. Check your connection, and try again.");
    const [waiting, open] = [[...calls.values()], [...connections.values()]];
    calls.clear();
    for (const { reject } of waiting) reject(error);
    for (const { fail } of open) fail(error);
  };
  return started;
}

function tell(command) {
  if (connections.size) ask(command).catch(console.warn);
}

document.addEventListener("visibilitychange", () => document.hidden || tell("wake"));
addEventListener("online", () => tell("wake"));
addEventListener("pageshow", ({ persisted }) => persisted && tell("wake"));
addEventListener("pagehide", () => tell("leave"));
