// The loader of an interpreter that micropython_wasm.mjs has edited. A browser that cannot compile ours, as one
// without the older form of WebAssembly's exceptions cannot, gets the published one.
import { loadMicroPython as load } from "@micropython/micropython-webassembly-pyscript/micropython.mjs";

export const loadMicroPython = (options) =>
  load(options).catch((error) => {
    if (!/CompileError/.test(error)) throw error;
    return load({ ...options, url: new URL("published.wasm", import.meta.url).href });
  });
