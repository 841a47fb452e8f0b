// Tries a broker with the page's own client: two players meet on a game's topic, talk, and one leaves.

import { once } from "node:events";
import { WebSocket as NodeSocket } from "ws";
import { type Bytes, randomBytes } from "../../../web/bytes.ts";
import { parseBrokerAddress } from "../../../web/services/online/broker-address.ts";
import { MqttClient } from "../../../web/services/online/mqtt-client.ts";
import { deriveRoom, newSecret } from "../../../web/services/online/room.ts";
import { type Attempt, explainAttempt, TOPICS } from "./broker-faults.ts";

const DELIVERY_SECONDS = 4;
const MOVE_BYTES = 600;
/** A game of the greatest length sends a little less than this. */
const LONGEST_BYTES = 9000;

class Player {
  readonly will = randomBytes(28);
  /** This rejects with the cause if the player is not let in. */
  readonly joined: Promise<void>;
  readonly #client: MqttClient;
  readonly #heard = new EventTarget();
  readonly #attempt: Attempt = { isOpen: false, isClosed: false, hasAnswered: false };
  #socket: NodeSocket | undefined;

  constructor(address: string, place: URL, topic: string) {
    const { login } = parseBrokerAddress(address);
    const watch = (socket: NodeSocket): void => this.#watch(socket);
    // Node 20 has no WebSocket, and a browser's would not tell why it failed.
    globalThis.WebSocket = class extends NodeSocket {
      constructor(_: string, protocol: string) {
        super(place, protocol, login && { auth: `${login.user}:${login.password}` });
        watch(this);
      }
    } as unknown as typeof WebSocket;
    let [admit, refuse] = [(): void => {}, (_: Error): void => {}];
    this.joined = new Promise((resolve, reject) => {
      [admit, refuse] = [resolve, reject];
    });
    this.#client = new MqttClient({
      brokers: [address],
      topic,
      will: this.will,
      maxMessageBytes: LONGEST_BYTES,
      onConnect: admit,
      onDisconnect: (refusal): void => {
        refuse(new Error(explainAttempt({ ...this.#attempt, refusal }, place, Boolean(login))));
        this.leave();
      },
      onMessage: (message) => this.#heard.dispatchEvent(new Event(message.join())),
    });
  }

  #watch(socket: NodeSocket): void {
    const record = (news: Partial<Attempt>): void => void Object.assign(this.#attempt, news);
    this.#socket = socket
      .on("open", () => record({ isOpen: true }))
      .on("message", () => record({ hasAnswered: true }))
      .on("close", () => record({ isClosed: true }))
      .on("error", (error) => record({ error }));
  }

  publish(message: Bytes): void {
    this.#client.publish(message);
  }

  /** Tells whether this message arrives, once `cause` has run. */
  async hears(message: Bytes, cause: () => void): Promise<boolean> {
    const late = new AbortController();
    const timer = setTimeout(() => late.abort(), DELIVERY_SECONDS * 1000);
    const arrival = once(this.#heard, message.join(), { signal: late.signal });
    cause();
    return arrival.then(Boolean, () => false).finally(() => clearTimeout(timer));
  }

  /** Drops the connection as a closed tab does. */
  leave(): void {
    this.#socket?.terminate();
    this.#client.close();
  }
}

function reaches(sender: Player, hearer: Player, bytes: number): Promise<boolean> {
  const message = randomBytes(bytes);
  return hearer.hears(message, () => sender.publish(message));
}

/** Rejects with what is wrong. `place` is the address without its login. A game can do without wills. */
export async function tryBroker(address: string, place: URL): Promise<{ deliversWills: boolean }> {
  const { topic } = await deriveRoom(newSecret());
  const host = new Player(address, place, topic);
  let guest: Player | undefined;
  try {
    await host.joined;
    guest = new Player(address, place, topic);
    await guest.joined.catch(({ message }: Error) => {
      throw new Error(`The broker let one player in, but not a second. Check its limit on connections. ${message}`);
    });
    if (!(await reaches(host, guest, MOVE_BYTES))) {
      throw new Error(
        `Two players subscribed, but a move of one did not reach the other in ${DELIVERY_SECONDS} s. Allow publishing to ${TOPICS}, and let several clients share one login.`,
      );
    }
    if (!(await reaches(guest, host, LONGEST_BYTES))) {
      throw new Error(
        "A short message arrived, but a long answer did not. Allow messages of 10 kB, and let several clients share one login.",
      );
    }
    return { deliversWills: await host.hears(guest.will, () => guest?.leave()) };
  } finally {
    host.leave();
    guest?.leave();
  }
}
