// A seal is `ID.LENGTH.BEAT.PUBLIC_KEY.SIGNATURE`, a seat's signature over the first LENGTH characters of a log. A
// message of a match in real time comes too often to carry all that, and has a stamp instead: a zero byte, three bytes
// of the id, six of the beat and the signature. Its key is known from a seal.

import { type Bytes, fromBase64, joinBytes, toBase64, utf8 } from "../../bytes.ts";

const CURVE = { name: "ECDSA", namedCurve: "P-256", hash: "SHA-256" };
const SEAL = /^([\w-]{22})\.(\d{1,5})\.(\d{1,16})\.([\w-]{87})\.([\w-]{86})$/;
const MOST_KEYS = 16;
/** The parts of a stamped message start at these offsets. */
const [HINT, BEAT, SIGNATURE, DATA] = [1, 4, 10, 74];

export interface Signer {
  /** `id` is the start of the public key's hash. */
  id: string;
  /** This holds both halves of the key, for keeping. */
  key: string;
  seal(topic: string, log: string): Promise<string>;
  /** Gives `data` behind its stamp. */
  stamp(topic: string, data: string): Promise<Bytes>;
}

export interface Stamped {
  /** `signer` is the id of its key, if the stamp is true and that key is known. */
  signer: string | null;
  beat: number;
  data: string;
}

export interface Checker {
  /** Tells whether a seal over the start of `log` is true. */
  isTrue(seal: string, log: string): Promise<boolean>;
  readStamped(message: Bytes): Promise<Stamped>;
}

export const isStamped = (message: Bytes): boolean => message[0] === 0;

const idOf = async (publicKey: Bytes): Promise<string> =>
  toBase64((await crypto.subtle.digest("SHA-256", publicKey)).slice(0, 16));

/** The topic is signed too, so that a seal is worth nothing in another game. */
const statement = (topic: string, beat: number | string, log: string): Bytes => utf8(`${topic} ${beat} ${log}`);

/** No log holds a space, so a stamp is never a seal. */
const streamed = (data: string): string => `stream ${data}`;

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

  async function sign(topic: string, text: string): Promise<[beat: number, signature: ArrayBuffer]> {
    // The clock keeps beats growing across a reload.
    const beat = Math.max(lastBeat + 1, Date.now());
    lastBeat = beat;
    return [beat, await crypto.subtle.sign(CURVE, privateKey, statement(topic, beat, text))];
  }

  return {
    id,
    key,
    async seal(topic: string, log: string): Promise<string> {
      const [beat, signature] = await sign(topic, log);
      return [id, log.length, beat, publicKey, toBase64(signature)].join(".");
    },
    async stamp(topic: string, data: string): Promise<Bytes> {
      const [beat, signature] = await sign(topic, streamed(data));
      const head = new Uint8Array(SIGNATURE);
      new DataView(head.buffer).setBigUint64(SIGNATURE - 8, BigInt(beat));
      head.set(fromBase64(id.slice(0, 4)), HINT);
      return joinBytes(head, signature, fromBase64(data));
    },
  };
}

export function checker(topic: string): Checker {
  // Importing a key costs more than checking a signature, and a game has only two that matter.
  const keys = new Map<string, Promise<[id: string, key: CryptoKey]>>();
  const load = (raw: Bytes): Promise<[string, CryptoKey]> =>
    Promise.all([idOf(raw), crypto.subtle.importKey("raw", raw, CURVE, false, ["verify"])]);

  /** The key that has gone unused for longest makes room, so that visitors never push a player's out. */
  function use(publicKey: string): Promise<[string, CryptoKey]> {
    const loading = keys.get(publicKey) ?? load(fromBase64(publicKey));
    keys.delete(publicKey);
    const [oldest] = keys.keys();
    if (oldest && keys.size === MOST_KEYS) keys.delete(oldest);
    keys.set(publicKey, loading);
    return loading;
  }

  return {
    async isTrue(seal: string, log: string): Promise<boolean> {
      const [, claimed, length, beat = "", publicKey, signature = ""] = SEAL.exec(seal) ?? [];
      if (!publicKey || Number(length) > log.length) return false;
      const [id, key] = await use(publicKey);
      const signed = statement(topic, beat, log.slice(0, Number(length)));
      return id === claimed && crypto.subtle.verify(CURVE, key, fromBase64(signature), signed);
    },
    async readStamped(message: Bytes): Promise<Stamped> {
      const [hint, data] = [toBase64(message.subarray(HINT, BEAT)), toBase64(message.subarray(DATA))];
      const beat = message.subarray(BEAT, SIGNATURE).reduce((number, byte) => number * 256 + byte, 0);
      const [signature, signed] = [message.subarray(SIGNATURE, DATA), statement(topic, beat, streamed(data))];
      for (const [publicKey, loading] of [...keys]) {
        const [id, key] = await loading.catch(() => []);
        if (key && id?.startsWith(hint) && (await crypto.subtle.verify(CURVE, key, signature, signed))) {
          await use(publicKey);
          return { signer: id, beat, data };
        }
      }
      return { signer: null, beat, data };
    },
  };
}
