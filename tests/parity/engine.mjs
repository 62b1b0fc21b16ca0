// Runs Python for the parity tests: one JSON request a line in, one answer a line out.
import { createInterface } from "node:readline";

const load = {
  micropython: async () =>
    (await import("@micropython/micropython-webassembly-pyscript/micropython.mjs")).loadMicroPython({
      stdout: console.error,
    }),
  pyodide: async () => (await import("pyodide")).loadPyodide({ stdout: console.error }),
};
const python = await load[process.argv[2]]();

for await (const line of createInterface({ input: process.stdin })) {
  const { files, module } = JSON.parse(line);
  try {
    for (const [name, source] of Object.entries(files)) {
      python.FS.mkdirTree(`${python.FS.cwd()}/${name.slice(0, Math.max(0, name.lastIndexOf("/")))}`);
      python.FS.writeFile(name, source);
    }
    if (process.argv[2] === "pyodide") python.runPython("import importlib; importlib.invalidate_caches()");
    python.runPython(`import json, ${module}\nanswer = json.dumps([str(line) for line in ${module}.run()])`);
    console.log(JSON.stringify({ lines: JSON.parse(python.globals.get("answer")) }));
  } catch (error) {
    console.log(JSON.stringify({ error: error.message }));
  }
}
