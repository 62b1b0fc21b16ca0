// The page's side of the service worker: when it may start, and asking it to keep things.
import { address, siteUrl } from "../site.js";

// A widget framed in someone's blog has no business downloading the whole site.
const workers = window === top ? navigator.serviceWorker : undefined;
export const canKeep = Boolean(workers);

/** This copy's registration, if it has one. A copy higher up the same origin may be controlling the page. */
async function ours() {
  const found = await workers?.getRegistration(siteUrl).catch(() => {});
  return found?.scope === siteUrl ? found : undefined;
}

/** False if the reader is saving data, and has neither installed the site nor asked for a copy. */
export async function mayKeep() {
  if (!canKeep) return false;
  const installed = matchMedia("(display-mode: standalone)").matches;
  return !navigator.connection?.saveData || installed || Boolean(await ours());
}

/** Keep "site" or "pyodide" for use offline. Resolves to whether all of it is now on the device. */
export async function keep(part) {
  const found = await ours();
  // One that has only just been made has no worker yet. Registering again waits until it has.
  const registration = found?.active ? found : await workers.register(address("sw.js")).catch(() => {});
  await installed(registration);
  if (!registration?.active) return false;
  return new Promise((resolve) => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = ({ data }) => resolve(data);
    registration.active.postMessage({ keep: part }, [port2]);
  });
}

/** Look for a new release, and wait until it has arrived or failed to. */
export async function update() {
  const registration = await ours();
  await registration?.update().catch(() => {});
  await installed(registration);
}

async function installed(registration) {
  const worker = registration?.installing ?? registration?.waiting;
  while (worker && !["activated", "redundant"].includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener("statechange", resolve, { once: true }));
  }
}
