// The time by the site's own server, since relays refuse or misplace an event with a wrong date.
let offset = 0;
let gapWhenSet;
let isStale = true;
let setting;

// This changes when the device's clock is corrected, and on some devices after sleep.
const gap = () => Date.now() - performance.now();

export const now = () => Date.now() + offset;
export const isClockSet = () => !isStale && Math.abs(gap() - gapWhenSet) < 5000;

export function doubtClock() {
  isStale = true;
}

export function setClock() {
  setting ??= askSite().then((time) => {
    const wasCorrected = Math.abs(gap() - gapWhenSet - offset) < 60_000;
    // The header has whole seconds only, so a device that is nearly right is the better clock.
    if (time) offset = Math.abs(time - Date.now()) < 10_000 ? 0 : time - Date.now();
    else if (wasCorrected) offset = 0;
    [gapWhenSet, isStale, setting] = [gap(), false, undefined];
  });
  return setting;
}

async function askSite() {
  const giveUp = new AbortController();
  setTimeout(() => giveUp.abort(), 2000);
  try {
    // The offline copy answers only GET, and the query gets past a cache on the way.
    const request = { method: "HEAD", cache: "no-store", signal: giveUp.signal };
    const { headers } = await fetch(`${location.href}?${Math.random()}`, request);
    return Date.parse(headers.get("Date"));
  } catch {
    return undefined;
  }
}
