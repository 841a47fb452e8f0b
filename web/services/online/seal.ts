// Seals: `ID.LENGTH.BEAT.PUBLIC_KEY.SIGNATURE`, a seat's signature over the first LENGTH characters of a log.

import { type Bytes, fromBase64, toBase64, utf8 } from "./bytes.ts";

const CURVE = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const SEAL = /^([\w-]{22})\.(\d{1,5})\.(\d{1,16})\.([\w-]{87})\.([\w-]{86})$/;
const MOST_KEYS = 16;

export interface Signer {
  /** The start of the public key's hash. */
  id: string;
  /** Both halves of the key, for keeping. */
  key: string;
  seal(topic: string, log: string): Promise<string>;
}

const idOf = async (publicKey: Bytes): Promise<string> =>
  toBase64((await crypto.subtle.digest("SHA-256", publicKey)).slice(0, 16));

/** The topic is signed too, so that a seal is worth nothing in another game. */
const statement = (topic: string, beat: number | string, log: string): Bytes => utf8(`${topic} ${beat} ${log}`);

export async function newKey(): Promise<string> {
  const { publicKey, privateKey } = await crypto.subtle.generateKey(CURVE, true, ["sign"]);
  const halves = [await crypto.subtle.exportKey("raw", publicKey), await crypto.subtle.exportKey("pkcs8", privateKey)];
  return halves.map(toBase64).join(".");
}

export async function loadSigner(key: string): Promise<Signer> {
  const [publicKey = "", privateHalf = ""] = key.split(".");
  const privateKey = await crypto.subtle.importKey("pkcs8", fromBase64(privateHalf), CURVE, false, ["sign"]);
  const id = await idOf(fromBase64(publicKey));
  let lastBeat = 0;
  return {
    id,
    key,
    async seal(topic: string, log: string): Promise<string> {
      // The clock keeps beats growing across a reload.
      const beat = Math.max(lastBeat + 1, Date.now());
      lastBeat = beat;
      const signature = await crypto.subtle.sign(CURVE, privateKey, statement(topic, beat, log));
      return [id, log.length, beat, publicKey, toBase64(signature)].join(".");
    },
  };
}

/** Gives a function that tells whether a seal over the start of `log` is true. */
export function sealChecker(topic: string): (seal: string, log: string) => Promise<boolean> {
  // Importing a key costs more than checking a signature, and a game has only two that matter.
  const keys = new Map<string, Promise<[id: string, key: CryptoKey]>>();
  const load = (raw: Bytes): Promise<[string, CryptoKey]> =>
    Promise.all([idOf(raw), crypto.subtle.importKey("raw", raw, CURVE, false, ["verify"])]);

  return async (seal, log) => {
    const [, claimed, length, beat = "", publicKey, signature = ""] = SEAL.exec(seal) ?? [];
    if (!publicKey || Number(length) > log.length) return false;
    const loading = keys.get(publicKey) ?? load(fromBase64(publicKey));
    if (keys.size === MOST_KEYS) keys.clear();
    keys.set(publicKey, loading);
    const [id, key] = await loading;
    const signed = statement(topic, beat, log.slice(0, Number(length)));
    return id === claimed && crypto.subtle.verify(CURVE, key, fromBase64(signature), signed);
  };
}
