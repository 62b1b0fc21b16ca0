// Hands a chosen file to its widget.
import { address, manifest } from "../site.js";

export async function sendFile(widget, name, source) {
  const [file] = source.files;
  if (!file) return;
  const lists = source.dataset.lists?.split(" ") ?? [];
  const worker = new Worker(address(manifest.fileWorker), { type: "module" });
  source.value = "";
  widget.tell(`Reading ${file.name}…`);
  const { text, pieces, stored, fault } = await new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data);
    worker.onerror = () =>
      resolve({ fault: "The reader failed to load. Check your connection, and try again." });
    worker.postMessage({ file, lists, limit: manifest.largestFile });
  });
  worker.terminate();
  const store = await widget.storeReady;
  if (fault) return widget.tell(`${file.name} cannot be opened. ${fault}`);
  if (stored && store) {
    const failed = await store.restore(stored).catch(() => `${file.name} cannot be opened. It is damaged.`);
    return widget.tell(failed ?? `${file.name} is back in this browser’s storage, just as it was.`);
  }
  store?.offer(pieces);
  widget.send({ name, value: file.name, text, source });
}
