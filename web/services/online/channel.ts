// A room's topic on the broker. Only packets that decrypt, and whose seals are all true, come out of it.

import mqtt from "mqtt";
import { randomBytes, toBase64 } from "./bytes.ts";
import type { Room } from "./room.ts";
import { type Signer, sealChecker } from "./seal.ts";

/** Above the longest packet. The brokers in `deploy/` have the same limit. */
const MAX_MESSAGE_BYTES = 10_240;
/** Messages beyond this many awaiting their check are dropped: the next one carries everything anyway. */
const MAX_WAITING = 64;
const PACKET = /^[\w.-]+( [\w.-]+){1,2}$/;
/** Empty text asks the seats to speak up. It is sent on arrival, and by the broker when a connection dies. */
const ROLL_CALL = "";

export interface Channel {
  /** Seals and sends `LOG` or `LOG SEAL`. Nothing is queued while the broker is away. */
  publish(text: string): Promise<void>;
  close(): void;
}

export type Listener = (event: "connected" | "disconnected" | "packet", text?: string) => void;

export async function openChannel(brokers: string[], room: Room, signer: Signer, listen: Listener): Promise<Channel> {
  const { topic } = room;
  const rollCall = (await room.encrypt(ROLL_CALL)) as Buffer;
  const isTrue = sealChecker(topic);
  let attempts = 0;
  let waiting = 0;
  let sent: Uint8Array = rollCall;
  const client = mqtt.connect(brokers[0] ?? "", {
    clientId: `arcade${toBase64(randomBytes(12))}`,
    keepalive: 15,
    connectTimeout: 8000,
    // Spread out, so that a restarted broker does not get everyone back at once.
    reconnectPeriod: 1000 + Math.random() * 1000,
    reconnectOnConnackError: true,
    resubscribe: false,
    queueQoSZero: false,
    // The default starts a Worker from a blob, which a strict Content-Security-Policy forbids.
    timerVariant: "native",
    transformWsUrl: () => brokers[attempts++ % brokers.length] ?? "",
    will: { topic, payload: rollCall },
  });

  async function check(message: Uint8Array): Promise<string | undefined> {
    const text = await room.decrypt(new Uint8Array(message));
    if (text === ROLL_CALL) return text;
    const [log = "", ...seals] = text.split(" ");
    if (!PACKET.test(text)) return undefined;
    return (await Promise.all(seals.map((seal) => isTrue(seal, log)))).every(Boolean) ? text : undefined;
  }

  client.on("connect", () => {
    client.subscribe(topic, (error) => {
      if (error) return void client.stream.destroy();
      client.publish(topic, rollCall);
      listen("connected");
    });
  });
  client.on("close", () => listen("disconnected"));
  // Every failure closes the connection, and it is then tried again.
  client.on("error", () => {});
  client.on("message", async (_topic, message) => {
    const isEcho = message.length === sent.length && sent.every((byte, index) => byte === message[index]);
    if (isEcho || message.length > MAX_MESSAGE_BYTES || waiting >= MAX_WAITING) return;
    waiting++;
    const text = await check(message).catch(() => undefined);
    waiting--;
    if (text !== undefined) listen("packet", text);
  });

  return {
    async publish(text: string): Promise<void> {
      const [log = "", ...relayed] = text.split(" ");
      sent = await room.encrypt([log, await signer.seal(topic, log), ...relayed].join(" "));
      if (client.connected) client.publish(topic, sent as Buffer);
    },
    // Without a goodbye, so that the broker sends the roll call.
    close: () => void client.end(true),
  };
}
