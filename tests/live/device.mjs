// Stands in for a page and its worker, so that the transport can be tested with no browser.
// Each line in is an expression to evaluate. Each line out is its result, or something told to `listener`.
import { createInterface } from "node:readline";
import "./hurry.mjs";

const [site, clockError] = process.argv.slice(2);
const say = (message) => console.log(JSON.stringify(message));
const page = new EventTarget();
const trueNow = Date.now;
let worker;

Object.assign(globalThis, {
  clockError: Number(clockError),
  LIVE_WORKER: "worker.js",
  self: globalThis,
  location: { href: site },
  document: page,
  addEventListener: page.addEventListener.bind(page),
  happen: (type) => page.dispatchEvent(Object.assign(new Event(type), { persisted: true })),
  listener: (message) => say({ message }),
  postMessage: (data) => setImmediate(() => worker.onmessage({ data })),
  Worker: class {
    constructor() {
      worker = this;
    }
    postMessage(data) {
      setImmediate(() => self.onmessage({ data }));
    }
  },
});
Date.now = () => trueNow() + globalThis.clockError;
const source = (name) => import(`../../site_overrides/scripts/live/${name}.js`);
await source("worker");
const transport = await source("transport");
const tables = [];

/** What a widget has of the live table. Resolves to its place in `tables`. */
async function openTable(relay) {
  const { liveTable } = await source("table");
  const [table, leaving] = [tables.length, new AbortController()];
  const widget = { gone: leaving.signal, hear: (tap) => say({ message: { type: "tap", table, ...tap } }) };
  const ask = liveTable(widget, { transport, relays: [relay], address: (page) => page });
  tables.push({ ask, close: () => leaving.abort() });
  return table;
}
Object.assign(globalThis, transport, { source, tables, openTable });

for await (const line of createInterface(process.stdin)) {
  try {
    say({ result: (await new Function(`return ${JSON.parse(line)}`)()) ?? null });
  } catch (error) {
    say({ fault: error.message });
  }
}
process.exit();
