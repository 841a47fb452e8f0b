// A channel is a room's topic on the broker. Only packets that decrypt, and whose seals are all true, come out of it.

import { type Bytes, utf8 } from "../../bytes.ts";
import type { OnlineReply } from "../../protocol.ts";
import { MqttClient } from "./mqtt-client.ts";
import type { Room } from "./room.ts";
import { checker, isStamped, type Signer } from "./seal.ts";

/** This limit is above the longest packet. The brokers in `deploy/` have the same limit. */
const MAX_MESSAGE_BYTES = 10_240;
/** Messages beyond this many awaiting their check are dropped: the next one carries everything anyway. */
const MAX_WAITING = 64;
const MAX_ECHOES = 8;
const PACKET = /^[\w.-]+( [\w.-]+){1,2}$/;
/** Empty text asks the seats to speak up. It is sent on arrival, and by the broker when a connection dies. */
const ROLL_CALL = "";

export interface Channel {
  /** Seals and sends `LOG` or `LOG SEAL`. Nothing is queued while the broker is away. */
  publish(text: string): Promise<void>;
  /** Stamps and sends a message of a match in real time. */
  stream(data: string): Promise<void>;
}

export async function openChannel(
  brokers: string[],
  room: Room,
  signer: Signer,
  reply: (reply: OnlineReply) => void,
  closed: AbortSignal,
): Promise<Channel> {
  const { topic } = room;
  const rollCall = await room.encrypt(utf8(ROLL_CALL));
  closed.throwIfAborted();
  const { isTrue, readStamped } = checker(topic);
  let waiting = 0;
  /** The broker sends this channel's messages back, so the latest are kept to be recognised. */
  let sent = [rollCall];

  async function check(message: Bytes): Promise<OnlineReply | undefined> {
    const plain = await room.decrypt(message);
    if (isStamped(plain)) return { stream: { ...(await readStamped(plain)) } };
    const text = new TextDecoder().decode(plain);
    if (text === ROLL_CALL) return { packet: { text } };
    const [log = "", ...seals] = text.split(" ");
    if (!PACKET.test(text)) return undefined;
    return (await Promise.all(seals.map((seal) => isTrue(seal, log)))).every(Boolean)
      ? { packet: { text } }
      : undefined;
  }

  async function receive(message: Bytes): Promise<void> {
    const isEcho = sent.some(
      (earlier) => earlier.length === message.length && earlier.every((byte, index) => byte === message[index]),
    );
    if (isEcho || waiting >= MAX_WAITING) return;
    waiting++;
    const checked = await check(message).catch(() => undefined);
    waiting--;
    if (checked) reply(checked);
  }

  const client = new MqttClient({
    brokers,
    topic,
    will: rollCall,
    maxMessageBytes: MAX_MESSAGE_BYTES,
    onConnect(): void {
      client.publish(rollCall);
      reply("connected");
    },
    onDisconnect: (refusal) => reply(refusal ? { refused: refusal } : "disconnected"),
    onMessage: receive,
  });
  closed.addEventListener("abort", () => client.close());

  async function send(plain: Bytes): Promise<void> {
    const message = await room.encrypt(plain);
    sent = [message, ...sent].slice(0, MAX_ECHOES);
    client.publish(message);
  }

  return {
    stream: async (data: string): Promise<void> => send(await signer.stamp(topic, data)),
    async publish(text: string): Promise<void> {
      const [log = "", ...relayed] = text.split(" ");
      await send(utf8([log, await signer.seal(topic, log), ...relayed].join(" ")));
    },
  };
}
