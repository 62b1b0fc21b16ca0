// What follows from an invitation's secret. It gives the players' secret, which gives the watchers', never back.
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { MOST_GUESTS } from "./limits.js";

const derive = (secret, purpose, length) =>
  hkdf(sha256, secret, utf8ToBytes("pyice live 1"), utf8ToBytes(purpose), length);

export const playSecret = (secret) => derive(hexToBytes(secret), "play", 16);
export const watchSecret = (play) => derive(play, "watch", 16);

/** One kind of message: the tag by which relays find it, and the key that encrypts it. */
export const channel = (secret, name) => ({
  tag: bytesToHex(derive(secret, `${name} tag`, 16)),
  key: derive(secret, `${name} key`, 32),
});

/** The referee's channels, and her filters for others' events. With her own that is three, all that some relays take. */
export function hostChannels(secret) {
  const play = playSecret(secret);
  const watch = watchSecret(play);
  const guestStates = channel(play, "guest");
  const hellos = [channel(play, "hello"), channel(watch, "hello")];
  // Apart, so that no crowd of watchers can push out a player.
  const reads = [[guestStates, hellos[0]], [hellos[1]]].map((channels) => ({
    "#t": channels.map(({ tag }) => tag),
    limit: 2 * MOST_GUESTS * channels.length,
  }));
  return { states: channel(watch, "referee"), guestStates, hellos, reads };
}

export const nonce = () => bytesToHex(randomBytes(8));
export const randomKey = () => bytesToHex(randomBytes(32));
