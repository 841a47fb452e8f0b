// This file has the packets of MQTT 3.1.1 that a client needs at QoS 0. Section numbers are those of the OASIS
// standard.

import { type Bytes, utf8 } from "../../bytes.ts";
import type { BrokerRefusal } from "../../protocol.ts";

/** These are the packet types (2.2.1). */
const CONNECT = 1;
export const CONNACK = 2;
export const PUBLISH = 3;
const SUBSCRIBE = 8;
export const SUBACK = 9;
const PINGREQ = 12;
export const PINGRESP = 13;

const PROTOCOL_LEVEL = 4;
/** These are the connect flags (3.1.2.3). */
const CLEAN_SESSION = 0x02;
const HAS_WILL = 0x04;
const HAS_PASSWORD = 0x40;
const HAS_USER = 0x80;

/**
 * These are the return codes of CONNACK (3.2.2.3). The one that is left out, 3, says that the broker is down for now.
 */
const CONNECTION_REFUSALS: Record<number, BrokerRefusal> = { 1: "client", 2: "client", 4: "login", 5: "login" };

export interface Packet {
  type: number;
  body: Bytes;
}

export interface Greeting {
  clientId: string;
  keepAliveSeconds: number;
  /** The broker publishes the will if the connection ends without a goodbye. */
  will: { topic: string; message: Bytes };
  login?: { user: string; password: string } | undefined;
}

const uint16 = (value: number): number[] => [value >> 8, value & 0xff];

/** Writes text or bytes after their length (1.5.3). */
function field(value: string | Bytes): number[] {
  const bytes = typeof value === "string" ? utf8(value) : value;
  return [...uint16(bytes.length), ...bytes];
}

/** The length has seven bits a byte, the lowest first (2.2.3). */
function remainingLength(length: number): number[] {
  return length < 0x80 ? [length] : [0x80 | (length & 0x7f), ...remainingLength(length >> 7)];
}

function packet(type: number, flags: number, body: number[]): Bytes {
  return new Uint8Array([(type << 4) | flags, ...remainingLength(body.length), ...body]);
}

export function connectPacket({ clientId, keepAliveSeconds, will, login }: Greeting): Bytes {
  const flags = CLEAN_SESSION | HAS_WILL | (login ? HAS_USER : 0) | (login?.password ? HAS_PASSWORD : 0);
  const fields = [clientId, will.topic, will.message];
  if (login) fields.push(login.user);
  if (login?.password) fields.push(login.password);
  const header = [...field("MQTT"), PROTOCOL_LEVEL, flags, ...uint16(keepAliveSeconds)];
  return packet(CONNECT, 0, [...header, ...fields.flatMap(field)]);
}

/** A connection subscribes once, so the packet's id is always 1. The standard fixes the flags at 2 (3.8.1). */
export const subscribePacket = (topic: string): Bytes => packet(SUBSCRIBE, 2, [...uint16(1), ...field(topic), 0]);

export const publishPacket = (topic: string, message: Bytes): Bytes =>
  packet(PUBLISH, 0, [...field(topic), ...message]);

export const pingPacket = (): Bytes => packet(PINGREQ, 0, []);

/** Tells whether a CONNACK or a SUBACK says yes. Both end in a return code, which for QoS 0 is then 0. */
export const isAccepted = ({ body }: Packet): boolean => body.at(-1) === 0;

/** Gives why a packet that is not accepted says no, if that is for a reason that will last. */
export function refusalOf({ type, body }: Packet): BrokerRefusal | undefined {
  if (type === SUBACK) return "topic";
  return type === CONNACK ? CONNECTION_REFUSALS[body.at(-1) ?? 0] : undefined;
}

/** Gives the message of a PUBLISH, which follows its topic. */
export function messageOf({ body }: Packet): Bytes {
  const [high = 0, low = 0] = body;
  return body.subarray(2 + ((high << 8) | low));
}

/** Gives where the body of the packet at the start of `bytes` lies, once its whole header is there. */
function readHeader(bytes: Bytes): { type: number; start: number; end: number } | undefined {
  let length = 0;
  for (const [index, byte] of bytes.subarray(1, 5).entries()) {
    length |= (byte & 0x7f) << (7 * index);
    if (byte < 0x80) return { type: (bytes[0] ?? 0) >> 4, start: index + 2, end: index + 2 + length };
  }
  if (bytes.length >= 5) throw new Error("a packet's length has more than four bytes");
  return undefined;
}

/**
 * Gives a function that takes the chunks of a stream and returns the packets that each completes, since a WebSocket
 * frame may hold part of a packet or several (6.0). A body over `maxBytes` is skipped without being kept.
 */
export function packetReader(maxBytes: number): (chunk: Bytes) => Packet[] {
  let unread = new Uint8Array();
  let toSkip = 0;
  return (chunk) => {
    const fresh = chunk.subarray(toSkip);
    toSkip -= chunk.length - fresh.length;
    const joined = new Uint8Array(unread.length + fresh.length);
    joined.set(unread);
    joined.set(fresh, unread.length);
    unread = joined;
    const packets: Packet[] = [];
    for (let header = readHeader(unread); header; header = readHeader(unread)) {
      const { type, start, end } = header;
      if (end - start > maxBytes) toSkip = Math.max(0, end - unread.length);
      else if (end <= unread.length) packets.push({ type, body: unread.slice(start, end) });
      else break;
      unread = unread.subarray(end);
    }
    return packets;
  };
}
