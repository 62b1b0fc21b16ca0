// The loader. On a page with no widget it fetches nothing.
import { listen } from "./input.js";
import { onEachPage } from "./site.js";
import { startWidgets } from "./widget.js";

onEachPage(startWidgets);
listen();
