// This MQTT client serves one topic at QoS 0, over WebSocket. It stays connected by trying each broker in turn. MQTT.js
// does this and much more, in 100 kB after gzip.

import { type Bytes, randomBytes, toBase64, utf8 } from "../../bytes.ts";
import type { BrokerRefusal } from "../../protocol.ts";
import { parseBrokerAddress } from "./broker-address.ts";
import {
  CONNACK,
  connectPacket,
  isAccepted,
  messageOf,
  type Packet,
  PINGRESP,
  PUBLISH,
  packetReader,
  pingPacket,
  publishPacket,
  refusalOf,
  SUBACK,
  subscribePacket,
} from "./mqtt-packets.ts";

const KEEP_ALIVE_SECONDS = 15;
/** A broker may take this long to accept a connection and its subscription, or to answer a ping. */
const ANSWER_MS = 8000;
const RETRY_MS = 1000;
/**
 * The wait grows by a factor after each round of the brokers, up to a limit. An outage may end at any moment, in the
 * middle of a game. A refusal lasts until the site's owner mends it, and a broker may ban whoever keeps knocking.
 */
const BACK_OFF = { outage: { factor: 1.2, mostMs: 4000 }, refusal: { factor: 4, mostMs: 60_000 } };

export interface Subscription {
  /** Brokers are `ws://` or `wss://` addresses, each with `user:password@` if it needs a login. */
  brokers: string[];
  topic: string;
  /** `will` is what the broker publishes to the topic when the connection ends. */
  will: Bytes;
  /** Longer messages are dropped. */
  maxMessageBytes: number;
  onConnect(): void;
  /** This is also called after each attempt that fails, with the broker's reason if it gave one. */
  onDisconnect(refusal: BrokerRefusal | undefined): void;
  onMessage(message: Bytes): void;
}

export class MqttClient {
  readonly #subscription: Subscription;
  readonly #clientId = `arcade${toBase64(randomBytes(12))}`;
  #attempts = 0;
  /** This many attempts have failed since the last one that did not. */
  #failures = 0;
  #socket: WebSocket | undefined;
  #isSubscribed = false;
  /** The client only ever waits for one thing: an answer, the next ping or the next attempt. */
  #timer: ReturnType<typeof setTimeout> | undefined;

  /** Throws if the browser refuses the first address outright, as it does `ws://` on an HTTPS page. */
  constructor(subscription: Subscription) {
    this.#subscription = subscription;
    this.#connect();
  }

  /** Nothing is queued while the broker is away. */
  publish(message: Bytes): void {
    if (this.#isSubscribed) this.#socket?.send(publishPacket(this.#subscription.topic, message));
  }

  /** Leaves without a DISCONNECT packet, so that the broker publishes the will. */
  close(): void {
    clearTimeout(this.#timer);
    this.#isSubscribed = false;
    const socket = this.#socket;
    this.#socket = undefined;
    socket?.close();
  }

  #after(milliseconds: number, task: () => void): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(task, milliseconds);
  }

  #connect(): void {
    const { brokers, topic, will, maxMessageBytes } = this.#subscription;
    const { url, login } = parseBrokerAddress(brokers[this.#attempts++ % brokers.length] ?? "");
    const greeting = connectPacket({
      clientId: this.#clientId,
      keepAliveSeconds: KEEP_ALIVE_SECONDS,
      will: { topic, message: will },
      login,
    });
    const read = packetReader(2 + utf8(topic).length + maxMessageBytes);
    const socket = new WebSocket(url, "mqtt");
    this.#socket = socket;
    // A socket that was given up can take long to close, and still sends events meanwhile.
    const isCurrent = (): boolean => socket === this.#socket;
    socket.binaryType = "arraybuffer";
    socket.onopen = (): void => socket.send(greeting);
    socket.onclose = socket.onerror = (): void => {
      if (isCurrent()) this.#retry();
    };
    socket.onmessage = ({ data }: MessageEvent<ArrayBuffer>): void => {
      try {
        for (const packet of read(new Uint8Array(data))) if (isCurrent()) this.#receive(packet);
      } catch {
        if (isCurrent()) this.#retry();
      }
    };
    this.#after(ANSWER_MS, () => this.#retry());
  }

  #retry(refusal?: BrokerRefusal): void {
    this.close();
    const { factor, mostMs } = BACK_OFF[refusal ? "refusal" : "outage"];
    const rounds = Math.floor(this.#failures++ / this.#subscription.brokers.length);
    // Attempts are spread out, so that a restarted broker does not get everyone back at once.
    this.#after(Math.min(RETRY_MS * factor ** rounds, mostMs) * (1 + Math.random()), () => {
      try {
        this.#connect();
      } catch {
        this.#retry();
      }
    });
    this.#subscription.onDisconnect(refusal);
  }

  #receive(packet: Packet): void {
    if (packet.type === PUBLISH) this.#subscription.onMessage(messageOf(packet));
    else if (packet.type === PINGRESP && this.#isSubscribed) this.#pingLater();
    else if (packet.type === CONNACK && isAccepted(packet))
      this.#socket?.send(subscribePacket(this.#subscription.topic));
    else if (packet.type === SUBACK && isAccepted(packet)) {
      this.#isSubscribed = true;
      this.#failures = 0;
      this.#pingLater();
      this.#subscription.onConnect();
    } else this.#retry(refusalOf(packet));
  }

  /** Pings go out even while messages flow, since only an answer shows that the broker is still there. */
  #pingLater(): void {
    this.#after(KEEP_ALIVE_SECONDS * 1000, () => {
      this.#socket?.send(pingPacket());
      this.#after(ANSWER_MS, () => this.#retry());
    });
  }
}
