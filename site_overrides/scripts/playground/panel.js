// The playground on the page: its editor, its buttons, and the worker that runs the code.
import { copy } from "../clipboard.js";
import { address, manifest, onEachPage } from "../site.js";
import { isCodeLink, packCode, unpackCode } from "./links.js";
import { keep, programs, ready } from "./programs.js";

const FROM_LINK = "This code came with the link, and has not been run. Read it before you run it.";

export { ready };

let panel;

export function panelFor(root) {
  if (panel?.root !== root) {
    panel?.end();
    panel = new Panel(root);
  }
  return panel;
}

onEachPage(() => panel?.root.isConnected || panel?.end());
addEventListener("hashchange", () => panel?.root.isConnected && panel.arrive());

class Panel {
  #worker;
  #busy = false;
  #unshown = "";
  // The reader's own program that is in the editor. Typing in an example or a link's code begins a new one.
  #program;

  constructor(root) {
    this.root = root;
    const find = (selector) => root.querySelector(selector);
    [this.editor, this.output, this.bar] = ["textarea", "pre", "progress"].map(find);
    [this.status, this.caution] = ["[role=status]", ".caution"].map(find);
    [this.runButton, this.stopButton, this.draftChip] = ["run", "stop", "draft"].map((name) =>
      find(`[data-action=${name}]`),
    );
    this.editor.addEventListener("input", () => this.#edited());
    this.editor.addEventListener("keydown", (event) => this.#key(event));
    // The reader may have begun typing before this script came.
    if (this.editor.value !== this.editor.defaultValue) this.#edited();
    else this.#open(programs().sort((a, b) => b.changed - a.changed)[0]);
    this.arrive();
  }

  press(button) {
    const { action, code, output } = button.dataset;
    if (action === "run") this.#run();
    else if (action === "stop") this.#stop();
    else if (action === "link") this.#copyLink();
    else if (action === "draft") this.#open(programs().find(({ key }) => key === button.dataset.key));
    else this.#show(code, output, button);
  }

  #open(program) {
    if (program) this.#show(program.code, "", undefined, program);
  }

  arrive() {
    const fragment = location.hash.slice(1);
    if (!isCodeLink(fragment)) return;
    try {
      this.#show(unpackCode(fragment));
      this.#warn(FROM_LINK);
    } catch (error) {
      this.#warn(error.message);
    }
    this.caution.scrollIntoView({ block: "center" });
  }

  end() {
    this.#worker?.terminate();
    this.#worker = undefined;
  }

  #show(code, output, chip, program) {
    this.#program = program;
    if (this.#busy) this.#stop();
    this.editor.value = code;
    this.output.textContent = output ?? "";
    this.#warn("");
    this.#choose(chip);
  }

  #choose(chosen) {
    // The page has one hidden chip, which is copied for each of the reader's programs.
    const own = [...this.root.querySelectorAll("[data-key]")];
    const listed = programs();
    for (const chip of own.slice(listed.length)) chip.remove();
    for (const [at, { key, when }] of listed.entries()) {
      const chip =
        own[at] ?? this.draftChip.parentNode.insertBefore(this.draftChip.cloneNode(), this.draftChip);
      Object.assign(chip, { hidden: false, textContent: `Your own${at ? ` ${at + 1}` : ""}` });
      chip.title = `Last changed ${when}`;
      chip.dataset.key = key;
    }
    for (const chip of this.root.querySelectorAll(".chip"))
      chip.setAttribute(
        "aria-pressed",
        this.#program ? chip.dataset.key === this.#program.key : chip === chosen,
      );
    this.editor.rows = Math.min(30, Math.max(8, this.editor.value.split("\n").length));
  }

  #warn(text) {
    this.caution.hidden = !text;
    this.caution.textContent = text;
  }

  #edited() {
    this.#program = keep(this.#program, this.editor.value);
    this.#choose();
    // Or a reload would bring the link's code back in place of these changes.
    if (isCodeLink(location.hash.slice(1)))
      history.replaceState(history.state, "", location.href.split("#")[0]);
  }

  // Tab is left alone, so that the keyboard can always get out.
  #key(event) {
    if (event.key !== "Enter" || event.isComposing) return;
    const line = this.editor.value.slice(0, this.editor.selectionStart).split("\n").at(-1);
    const indent = line.match(/^\s*/)[0] + (line.endsWith(":") ? "    " : "");
    if (event.ctrlKey || event.metaKey) this.#run();
    else if (!document.execCommand("insertText", false, `\n${indent}`)) return;
    event.preventDefault();
  }

  async #copyLink() {
    try {
      const link = `${location.origin}${location.pathname}#${packCode(this.editor.value)}`;
      this.status.textContent = (await copy(link)) ? "A link to this code is copied." : `Copy this: ${link}`;
    } catch (error) {
      this.status.textContent = error.message;
    }
  }

  #run() {
    if (this.#busy) return;
    if (typeof WebAssembly !== "object") return this.#fail("This browser has WebAssembly switched off.");
    this.#setBusy(true);
    if (!this.#worker) this.#startWorker();
    const { archive, bytes } = manifest.playground;
    const runtime = manifest.runtimes.pyodide.find((path) => path.endsWith("/pyodide.mjs"));
    const files = { runtime: address(runtime), archive: address(archive), bytes };
    this.#worker.postMessage({ code: this.editor.value, files });
  }

  #startWorker() {
    this.root.dataset.state = "loading";
    this.status.textContent = "Downloading Python…";
    Object.assign(this.bar, { hidden: false, value: 0 });
    const worker = new Worker(address(manifest.playground.worker), { type: "module" });
    worker.onmessage = ({ data }) => worker === this.#worker && this.#hear(data);
    worker.onerror = () => worker === this.#worker && this.#hear({ failed: "The worker failed." });
    this.#worker = worker;
  }

  #hear({ progress, running, output, done, worked, failed }) {
    if (progress) this.bar.value = progress;
    if (progress === 1 && !this.bar.hidden) this.status.textContent = "Starting Python…";
    if (output) this.#print(output);
    if (running) {
      this.root.dataset.state = "ready";
      this.bar.hidden = true;
      this.output.textContent = this.#unshown = "";
      this.status.textContent = "Running…";
      this.#warn("");
      dispatchEvent(new Event("pyodide-used"));
    }
    if (done) this.#finish(worked ? "Finished. The output is below." : "It ended with the error below.");
    if (failed) {
      console.warn(failed);
      this.#fail(this.bar.hidden ? "Python itself crashed." : "Python failed to download or start.");
    }
  }

  // A loop can print far faster than a page can be drawn.
  #print(text) {
    if (!this.#unshown) requestAnimationFrame(() => this.#flush());
    this.#unshown += text;
  }

  #flush() {
    this.output.append(this.#unshown);
    this.output.scrollTop = this.output.scrollHeight;
    this.#unshown = "";
  }

  #stop() {
    this.end();
    if (this.root.dataset.state === "loading") this.root.dataset.state = "static";
    this.#finish("Stopped.");
  }

  #fail(why) {
    this.end();
    this.root.dataset.state = "failed";
    this.#finish(`${why} Your code is still here: press Run to try again.`);
  }

  #finish(words) {
    if (this.#unshown) this.#flush();
    this.bar.hidden = true;
    this.status.textContent = words;
    this.#setBusy(false);
  }

  #setBusy(busy) {
    this.#busy = busy;
    if (!busy && document.activeElement === this.stopButton) this.runButton.focus();
    this.runButton.setAttribute("aria-busy", busy);
    this.stopButton.disabled = !busy;
  }
}
