// Scrolls no further than it takes to show part of a widget, such as why an answer is wrong.
import { effects } from "../effects.js";

effects["bring-into-view"] = (widget, selector) => {
  queueMicrotask(() => widget.view.querySelector(selector)?.scrollIntoView({ block: "nearest" }));
};
