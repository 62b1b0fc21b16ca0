// The live table's scripts are fetched only when someone invites or joins.
import { copy } from "../clipboard.js";
import { holdTaps } from "../double_tap.js";
import { effects } from "../effects.js";
import { causeOf } from "../failure.js";
import { address, element, manifest, onEachPage } from "../site.js";
import { quietly } from "../store/web_storage.js";

effects.live = (widget, verb, given) => {
  // At once if it can be, so that the message is on its way while this screen is drawn.
  if (widget.live) return widget.live(verb, JSON.parse(given));
  // The tools are handed over, as importing them would split the loader into two downloads.
  const tools = { relays: manifest.relays, operators: manifest.operators, address };
  widget.liveLoading ??= Promise.all([import("../live/table.js"), import("../live/transport.js")]);
  widget.liveLoading.then(
    ([{ liveTable }, transport]) => {
      widget.live ??= liveTable(widget, { ...tools, transport });
      widget.live(verb, JSON.parse(given));
    },
    (error) => widget.tell(`The live table failed to load. ${causeOf(error)} Reload the page to try again.`),
  );
};

effects["hold-taps"] = (widget) => holdTaps(widget.view);

effects.copy = async (widget, text) =>
  widget.tell((await copy(text)) ? "Copied." : "Select it, and copy it yourself.");

// Only a tab that has a seat fetches anything for this.
onEachPage(async () => {
  if (!quietly(() => sessionStorage["pyice:seat"])) return;
  const [{ onPage }, transport] = await Promise.all([
    import("../live/away.js"),
    import("../live/transport.js"),
  ]);
  onPage({ address, element, transport });
});
