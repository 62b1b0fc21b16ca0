// What the transport will carry. Sizes are in bytes of UTF-8.
export const STATE_BYTES = 1_000_000;
export const GUEST_BYTES = 20_000;
export const MOST_GUESTS = 64;
// A new invitation names so many relays, and a link has room for one more.
export const NAMED_RELAYS = 5;
export const MOST_RELAYS = 6;
export const MOST_CANDIDATES = 16;
export const LONGEST_RELAY = 100;

// After NIP-44's padding and base64, this many characters still fit in a relay's 64 KiB.
export const PART_LENGTH = 40_960;
// Enough for the largest state, even if it does not compress at all.
export const MOST_PARTS = 64;
export const LONGEST_MESSAGE = 70_000;

// In milliseconds. A referee with nothing to say shows that she is there, less than twice a minute.
export const HEARTBEAT = 31_000;
// A state is live for this long after she sent it.
export const FRESH_FOR = 50_000;

// How long relays are asked to keep things, in seconds.
export const STATE_LIFETIME = 28 * 24 * 3600;
export const HELLO_LIFETIME = 24 * 3600;
