/** End-to-end encryption between the host and one guest. It needs nothing that a plain-http page lacks. */
import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

export const KEY_BYTES = 32;
const NONCE_BYTES = 24;
const PURPOSE = utf8ToBytes("lanternfall guests 1");

/** As hex, to be stored. */
export const newSecret = () => bytesToHex(randomBytes(KEY_BYTES));

export const publicKey = (secret: string) => x25519.getPublicKey(hexToBytes(secret));

/** Names a room or a guest in topics. It does not give the key away. */
export const idOf = (key: Uint8Array) => bytesToHex(sha256(key).subarray(0, 16));

export interface Seal {
  close(plain: Uint8Array): Uint8Array;
  /** Nothing, unless the other side sealed it. */
  open(sealed: Uint8Array): Uint8Array | undefined;
}

/** Each direction has its own key, so that a frame cannot be sent back to its sender. Throws on a weak key. */
export function sealFor(
  side: "host" | "guest",
  secret: string,
  hostKey: Uint8Array,
  guestKey: Uint8Array,
): Seal {
  const agreed = x25519.getSharedSecret(hexToBytes(secret), side === "host" ? guestKey : hostKey);
  const keys = hkdf(sha256, agreed, concatBytes(hostKey, guestKey), PURPOSE, 2 * KEY_BYTES);
  const [hosts, guests] = [keys.slice(0, KEY_BYTES), keys.slice(KEY_BYTES)];
  const [mine, theirs] = side === "host" ? [hosts, guests] : [guests, hosts];
  return {
    close(plain) {
      const nonce = randomBytes(NONCE_BYTES);
      return concatBytes(nonce, xchacha20poly1305(mine, nonce).encrypt(plain));
    },
    open(sealed) {
      try {
        return xchacha20poly1305(theirs, sealed.slice(0, NONCE_BYTES)).decrypt(sealed.slice(NONCE_BYTES));
      } catch {
        return undefined;
      }
    },
  };
}
