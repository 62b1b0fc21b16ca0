// One widget on the page: starting it, queueing its actions, and showing what Python answers.
import { effects } from "./effects.js";
import { watchDice } from "./motion.js";
import { ask, need, RuntimeFailure } from "./python.js";
import { render } from "./render.js";
import { afterPaint, element, manifest, onAddressChange, siteUrl, themeReady } from "./site.js";

const widgets = new Map();
let lastId = 0;

/** Features add functions here. Each is called with a widget that has just become ready. */
export const whenReady = [];

/** The widget that an element is in, started if it has not been. */
export function widgetAt(node) {
  const root = node.closest("[data-widget]");
  // The playground is marked as a widget, and starts itself.
  if (root && root.dataset.widget in manifest.widgets && !widgets.has(root))
    widgets.set(root, new LiveWidget(root));
  return widgets.get(root);
}

/** Start this page's widgets, and forget the last page's. */
export function startWidgets() {
  for (const [root, widget] of widgets) {
    if (root.isConnected) continue;
    widget.stop();
    widgets.delete(root);
  }
  for (const root of document.querySelectorAll("[data-widget]")) widgetAt(root);
}

class LiveWidget {
  id = ++lastId;
  timers = new Map();
  #queue = [];
  #owed = [];
  #busy = false;
  #html;
  #leaving = new AbortController();
  gone = this.#leaving.signal;

  constructor(root) {
    this.root = root;
    this.view = root.querySelector(".widget-view");
    this.voice = element("div", { className: "unseen" });
    this.voice.setAttribute("role", "status");
    this.notice = element("div", { className: "widget-notice" });
    this.notice.setAttribute("role", "alert");
    root.append(this.notice, this.voice);
    for (const type of ["visibilitychange", "pagehide"])
      addEventListener(type, () => this.#settle(), { signal: this.gone });
    this.#start();
  }

  get ready() {
    return this.root.dataset.state === "ready";
  }

  /** Do an action now, or as soon as Python is ready: `{ name, value, text, fields, source }`. */
  send(action) {
    if (this.gone.aborted || this.root.dataset.state === "failed") return;
    this.#settle();
    // An impatient second tap on the main button, or another key in one field, replaces the first.
    const repeated =
      action.source?.matches(".primary, input, textarea") && this.#queue.at(-1)?.source === action.source;
    if (repeated) this.#queue.pop();
    this.#queue.push(action);
    if (this.ready) this.#work();
    else action.source?.setAttribute("aria-busy", "true");
  }

  /** Show Python's present view. For a feature that changed the state through the host. */
  refresh(sources = {}) {
    const { html } = ask("view", this.id);
    // A slice of long work often changes nothing. A reader's own action may have left a control to put right.
    if (html === this.#html && !sources.byReader) return;
    this.#html = html;
    const moved = watchDice(this.view, this.rolled);
    this.rolled = false;
    render(this.view, html, sources);
    moved();
  }

  /** Do some work once the view is on the screen, but before any other action and before the page goes. */
  putOff(work) {
    this.#owed.push(work);
    // A hidden page is never painted.
    if (document.hidden) this.#settle();
    else afterPaint(() => this.#settle());
  }

  /** Show a message at the widget's foot. With no arguments, clear it. */
  tell(...content) {
    this.notice.replaceChildren(...content);
  }

  announce(text) {
    // A new node each time, so that a result like the last is still read out.
    if (text) afterPaint(() => this.voice.replaceChildren(element("p", {}, text)));
  }

  stop() {
    this.#settle();
    this.#leaving.abort();
    if (this.ready) ask("unmount", this.id);
  }

  #settle() {
    for (const work of this.#owed.splice(0)) work();
  }

  async #start() {
    const { dataset } = this.root;
    dataset.state = "loading";
    this.tell();
    try {
      const module = manifest.widgets[dataset.widget];
      await Promise.all([need(module), themeReady]);
      if (this.gone.aborted) return;
      const { arrive, error } = ask("mount", this.id, module, JSON.parse(dataset.options ?? "{}"));
      if (error) throw new Error(error);
      const waiting = this.#queue.splice(0);
      dataset.state = "ready";
      if (arrive) this.#listen(arrive);
      for (const hook of whenReady) hook(this);
      // Those taps were meant for the example, and would land on the reader's own saved work.
      if (this.restored && waiting.length) this.tell("What you saved has just opened, so please tap again.");
      else for (const action of waiting) this.send(action);
    } catch (error) {
      this.#fail(error);
    }
    for (const control of this.view.querySelectorAll("[aria-busy]")) control.removeAttribute("aria-busy");
  }

  #listen(name) {
    const path = location.pathname;
    const arrive = () => {
      const text = location.hash.slice(1);
      if (text === this.fragment || location.pathname !== path) return;
      this.fragment = text;
      this.send({ name, text, fields: Object.entries({ page: location.origin + path, site: siteUrl }) });
    };
    onAddressChange(arrive, this.gone);
    arrive();
  }

  #fail(error) {
    console.warn(error);
    this.root.dataset.state = "failed";
    this.#queue = [];
    const fatal = error instanceof RuntimeFailure;
    const why = fatal ? error.message : "Part of it failed to load.";
    const onclick = () => (fatal ? location.reload() : this.#start());
    this.tell(
      element("p", {}, `The live dice could not start. ${why} The example above still holds.`),
      element("button", { type: "button", className: "button", onclick }, "Try again"),
    );
  }

  // An effect may answer with another action, so the queue is emptied before the one render.
  #work() {
    if (this.#busy) return;
    this.#busy = true;
    const sources = {};
    try {
      while (this.#queue.length) this.#act(this.#queue.shift(), sources);
      this.refresh(sources);
    } catch (error) {
      this.#queue = [];
      this.tell("Something went wrong on our side, and that step may not have been taken.");
      console.error(error);
    } finally {
      this.#busy = false;
    }
  }

  #act({ name, value = "", text = "", fields = [], source }, sources) {
    const answer = ask("act", this.id, name, value, text, fields);
    if (source) this.tell();
    sources.byReader ||= Boolean(source);
    if (source?.matches("textarea, input:not([type=checkbox], [type=radio])")) sources.typing = source;
    if (answer.error) return this.tell(answer.error);
    if (source?.localName === "form") sources.submitted = source;
    this.rolled ||= name === "roll";
    this.announce(answer.say);
    for (const [effect, ...parts] of answer.effects) effects[effect](this, ...parts);
  }
}
