// Stands in for the service worker while the site is being edited. It keeps nothing, and clears away
// whatever a built copy, once served from the same address, left behind.
self.addEventListener("install", () => self.skipWaiting());
self.addEventListener("activate", (event) => event.waitUntil(retire()));

async function retire() {
  const stale = (await caches.keys()).filter((name) => name.startsWith(`ice ${self.registration.scope} `));
  await Promise.all(stale.map((name) => caches.delete(name)));
  await self.registration.unregister();
  if (!stale.length) return;
  for (const tab of await self.clients.matchAll()) tab.navigate(tab.url.split("#")[0]);
}
