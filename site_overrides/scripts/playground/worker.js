// Runs the reader's code on Pyodide, away from the page, which can end this worker at any moment.
const LONGEST_OUTPUT = 100_000;

let ready;
let printed = 0;

/** Count what Pyodide downloads. It reports no progress, and waits for ever for a file that fails. */
function watchDownloads(total) {
  const { fetch } = self;
  let received = 0;
  async function count(response) {
    if (!response.ok) throw new Error(`${response.url}: ${response.status}`);
    const reader = response.body.getReader();
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      received += part.value.length;
      postMessage({ progress: Math.min(1, received / total) });
    }
  }
  self.fetch = (...request) => {
    const fetching = fetch(...request);
    fetching.then((response) => count(response.clone())).catch(fail);
    return fetching;
  };
}

function fail(error) {
  postMessage({ failed: String(error) });
}

/** Code may come from a stranger's link. It has no need of the network, nor of the site's offline copy. */
function withdrawPowers() {
  const powers = [
    "caches",
    "indexedDB",
    "navigator",
    "fetch",
    "XMLHttpRequest",
    "WebSocket",
    "EventSource",
    "Worker",
  ];
  for (let holder = self; holder; holder = Object.getPrototypeOf(holder)) {
    for (const name of powers) delete holder[name];
  }
}

function output() {
  const decoder = new TextDecoder();
  return {
    write(bytes) {
      if (printed <= LONGEST_OUTPUT) {
        const text = decoder.decode(bytes, { stream: true });
        postMessage({ output: text.slice(0, LONGEST_OUTPUT - printed) });
        printed += text.length;
        if (printed > LONGEST_OUTPUT) postMessage({ output: "\n… and more, which is not shown.\n" });
      }
      return bytes.length;
    },
  };
}

async function start({ runtime, archive, bytes }) {
  watchDownloads(bytes);
  const [pyodide, sources] = await Promise.all([
    import(runtime).then(({ loadPyodide }) => loadPyodide()),
    fetch(archive).then((response) => response.arrayBuffer()),
  ]);
  pyodide.unpackArchive(sources, "zip");
  pyodide.setStdout(output());
  pyodide.setStderr(output());
  pyodide.setStdin({ error: true });
  withdrawPowers();
  return pyodide.pyimport("playground_runner").run;
}

self.onmessage = async ({ data: { code, files } }) => {
  try {
    ready ??= start(files);
    const run = await ready;
    printed = 0;
    postMessage({ running: true });
    postMessage({ done: true, worked: run(code) });
  } catch (error) {
    fail(error);
  }
};
