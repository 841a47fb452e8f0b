// Seals: `ID.LENGTH.BEAT.PUBLIC_KEY.SIGNATURE`, a seat's signature over the first LENGTH characters of a log.

import { type Bytes, fromBase64, toBase64, utf8 } from "./bytes.ts";

const CURVE = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const SEAL = /^([\w-]{22})\.(\d{1,5})\.(\d{1,16})\.([\w-]{87})\.([\w-]{86})$/;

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

export async function isTrue(seal: string, topic: string, log: string): Promise<boolean> {
  const [, id, length, beat = "", publicKey = "", signature = ""] = SEAL.exec(seal) ?? [];
  if (Number(length) > log.length || id !== (await idOf(fromBase64(publicKey)))) return false;
  const key = await crypto.subtle.importKey("raw", fromBase64(publicKey), CURVE, false, ["verify"]);
  return crypto.subtle.verify(CURVE, key, fromBase64(signature), statement(topic, beat, log.slice(0, Number(length))));
}
