// An invitation's secret gives a topic, and a cipher for everything published to it.

import { type Bytes, fromBase64, joinBytes, randomBytes, toBase64, utf8 } from "../../bytes.ts";

const NONCE_BYTES = 12;

export interface Room {
  topic: string;
  encrypt(plain: Bytes): Promise<Bytes>;
  /** Rejects whatever was not encrypted with the secret. */
  decrypt(message: Bytes): Promise<Bytes>;
}

export const newSecret = (): string => toBase64(randomBytes(16));

export async function deriveRoom(secret: string): Promise<Room> {
  const { subtle } = crypto;
  const root = await subtle.importKey("raw", fromBase64(secret), "HKDF", false, ["deriveBits", "deriveKey"]);
  const hkdf = (use: string): HkdfParams => ({
    name: "HKDF",
    hash: "SHA-256",
    salt: utf8("pocket-arcade/1"),
    info: utf8(use),
  });
  const name = toBase64(await subtle.deriveBits(hkdf("topic"), root, 128));
  const key = await subtle.deriveKey(hkdf("key"), root, { name: "AES-GCM", length: 128 }, false, [
    "encrypt",
    "decrypt",
  ]);
  return {
    topic: `pocket-arcade/1/${name}`,
    async encrypt(plain: Bytes): Promise<Bytes> {
      const iv = randomBytes(NONCE_BYTES);
      return joinBytes(iv, await subtle.encrypt({ name: "AES-GCM", iv }, key, plain));
    },
    async decrypt(message: Bytes): Promise<Bytes> {
      const iv = message.subarray(0, NONCE_BYTES);
      return new Uint8Array(await subtle.decrypt({ name: "AES-GCM", iv }, key, message.subarray(NONCE_BYTES)));
    },
  };
}
