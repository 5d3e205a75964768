// Authenticated encryption between two phones: X25519, HKDF-SHA-256 and XChaCha20-Poly1305.
// It is all JavaScript, as a page on plain HTTP has no `crypto.subtle`.

import { xchacha20poly1305 } from "@noble/ciphers/chacha.js";
import { x25519 } from "@noble/curves/ed25519.js";
import { hkdf } from "@noble/hashes/hkdf.js";
import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, concatBytes, hexToBytes, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";

const [KEY_BYTES, NONCE_BYTES] = [32, 24];

export function makeKeys() {
  const { secretKey, publicKey } = x25519.keygen();
  return [secretKey, publicKey].map(bytesToHex);
}

/**
 * The key of two phones. It takes the invitation's secret too, so a relay cannot ask to join.
 * @param {string} privateKey @param {string} publicKey @param {string} secret
 */
export function sharedKey(privateKey, publicKey, secret) {
  const agreed = x25519.getSharedSecret(hexToBytes(privateKey), hexToBytes(publicKey));
  return hkdf(sha256, agreed, hexToBytes(secret), utf8ToBytes("gaple"), KEY_BYTES);
}

/**
 * The topic is authenticated too, so a message cannot be moved to another or sent back.
 * @param {Uint8Array} key @param {string} topic @param {string} text
 */
export function seal(key, topic, text) {
  const nonce = randomBytes(NONCE_BYTES);
  return concatBytes(nonce, xchacha20poly1305(key, nonce, utf8ToBytes(topic)).encrypt(utf8ToBytes(text)));
}

/**
 * Throws unless `bytes` were sealed with this key for this topic.
 * @param {Uint8Array} key @param {string} topic @param {Uint8Array} bytes
 */
export function unseal(key, topic, bytes) {
  const cipher = xchacha20poly1305(key, bytes.slice(0, NONCE_BYTES), utf8ToBytes(topic));
  return new TextDecoder().decode(cipher.decrypt(bytes.slice(NONCE_BYTES)));
}
