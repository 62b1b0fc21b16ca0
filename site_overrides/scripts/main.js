// The loader. On a page with no widget it fetches nothing.
import { listen } from "./input.js";
import { onEachPage } from "./site.js";
import { startWidgets } from "./widget.js";

// At once, so that Python downloads while Material is still starting.
startWidgets();
onEachPage(startWidgets);
listen();
