// Gives a device, or a browser's worker, a clock that a test can put forward. Otherwise it runs as usual.
const real = {
  setTimeout: setTimeout.bind(globalThis),
  clearTimeout: clearTimeout.bind(globalThis),
  steady: performance.now.bind(performance),
  date: Date.now,
};
const timers = new Set();
const sockets = new Set();
let skipped = 0;

performance.now = () => real.steady() + skipped;
Date.now = () => real.date() + skipped;

function arm(timer) {
  real.clearTimeout(timer.real);
  const ring = () => timers.delete(timer) && timer.work();
  timer.real = real.setTimeout(ring, Math.max(0, timer.at - performance.now()));
}

globalThis.setTimeout = (work, delay = 0) => {
  // Node's own sockets call `unref`.
  const timer = { work, at: performance.now() + delay, unref() {} };
  timers.add(timer);
  arm(timer);
  return timer;
};
globalThis.clearTimeout = (timer) => (timer?.work ? void timers.delete(timer) : real.clearTimeout(timer));

// A relay's answer takes real time, which a skip must not make look like silence.
globalThis.WebSocket = class extends WebSocket {
  constructor(url) {
    super(url);
    sockets.add(this);
    this.addEventListener("close", () => sockets.delete(this));
    this.addEventListener("message", ({ data }) => /^\["EVENT"/.test(data) || sockets.delete(this));
  }

  send(text) {
    sockets.add(this);
    super.send(text);
  }

  close() {
    sockets.delete(this);
    super.close();
  }
};

async function answered() {
  const giveUp = real.steady() + 500;
  do await new Promise((resume) => real.setTimeout(resume, 1));
  while (sockets.size && real.steady() < giveUp);
  sockets.clear();
}

globalThis.skip = async (milliseconds) => {
  await answered();
  skipped += milliseconds;
  for (const timer of timers) arm(timer);
  await answered();
};
