// For speed: MicroPython's interpreter, made smaller and quicker. Its code is edited in WebAssembly's text form.
import { expectDigest } from "./expect.mjs";

const NAME = "micropython.wasm";
// It ships without names, so wabt numbers what it finds. The first global points to the top of C's stack.
const STACK = "$g0";

export async function micropythonWasm(published, wabt, { keepsLibrary }) {
  // "garbage.js" stands or falls with this patch: MicroPython's manual does not say when a build collects.
  expectDigest("micropython_wasm.mjs, with garbage.js,", NAME, published, "d5913c9327");
  const { readWasm, parseWat } = await wabt();
  const read = readWasm(keepsLibrary ? published : withoutLibrary(published), {});
  read.generateNames();
  read.applyNames();
  const text = withOwnJumps(read.toText({}));
  const edited = parseWat(NAME, text, { exceptions: true });
  edited.validate();
  return edited.toBinary({}).buffer;
}

// It carries 37 compiled Python modules, such as asyncio. Of those that widgets import, the built-in part is enough.
// Their list of names comes first, and then their code. Zeros take no room once they are compressed.
function withoutLibrary(published) {
  const start = published.indexOf("asyncio/event.py\0asyncio/funcs.py\0");
  return Buffer.from(published).fill(0, start, start + 46_208);
}

// Python's exceptions are C's longjmp, so each call that may raise one goes out through JavaScript and back.
// These functions take the place of the loader's. They use the older form of WebAssembly's exceptions, as our
// oldest browsers lack the newer. For a browser without the older, see published_fallback.js.
function withOwnJumps(text) {
  const added = ["(tag $jump)", "(func $env._emscripten_throw_longjmp throw $jump)"];
  const imported = /\(import "env" "(?:invoke_([vi])(i*)|_emscripten_throw_longjmp)".*/g;
  const rest = text.replace(imported, (_, result, parameters) => {
    if (result) added.push(invoke(result, parameters));
    return "";
  });
  return `${rest.trimEnd().slice(0, -1)}\n${added.join("\n")})`;
}

/** `result` and `parameters` are Emscripten's letters: "i" for a number, and "v" for none. */
function invoke(result, parameters) {
  const type = `(param${" i32".repeat(parameters.length)}) ${result === "i" ? "(result i32)" : ""}`;
  return `(func $env.invoke_${result}${parameters} (param $function i32) ${type} (local $before i32)
    (local.set $before (global.get ${STACK}))
    try
      ${[...parameters].map((_, at) => `local.get ${at + 1}`).join(" ")}
      (return (call_indirect ${type} (local.get $function)))
    catch $jump
      (global.set ${STACK} (local.get $before))
    catch_all
      (global.set ${STACK} (local.get $before))
      rethrow 0
    end
    ${result === "i" ? "i32.const 0" : ""})`;
}
