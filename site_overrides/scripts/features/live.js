// The live table's transport is fetched only when someone invites or joins.
export const loadTransport = () => import("../live/transport.js");
