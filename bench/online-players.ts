// This file plays a share of the online benchmark's games, in a process of its own. Each player seals, encrypts and
// checks with the page's own channel code. Choosing and merging moves, the wasm's part, is left out.

import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import type { OnlineReply } from "../web/protocol.ts";
import { type Channel, openChannel } from "../web/services/online/channel.ts";
import { deriveRoom, newSecret, type Room } from "../web/services/online/room.ts";
import { loadSigner, newKey } from "../web/services/online/seal.ts";

/** The beat is that of `crates/net/src/peer.rs`. */
const BEAT_MS = 4000;
const THINK_MS = { least: 2000, most: 6000 };
/** A move that has not arrived by then is lost, and ends its game. */
const PATIENCE_MS = 15_000;
const CONNECT_MS = 60_000;
/** `OPENING` is the terms and twenty moves, so that packets have the size of a game's middle. */
const OPENING = `1.15.freestyle.black.${"G".repeat(22)}.${"HHii".repeat(10)}`;

class Player {
  log = OPENING;
  onMove = (): void => {};
  #seal = "";
  #beat: NodeJS.Timeout | undefined;
  #channel: Channel | undefined;

  async join(address: string, room: Room): Promise<void> {
    const signer = await loadSigner(await newKey());
    await new Promise<void>((connected, failed) => {
      setTimeout(failed, CONNECT_MS, new Error(`${address} took no more players`)).unref();
      const hear = (reply: OnlineReply): void => {
        if (reply === "connected") connected();
        else if (typeof reply === "object" && "packet" in reply) this.#receive(reply.packet.text);
      };
      // The connection ends with the process.
      const closed = new AbortController().signal;
      openChannel([address], room, signer, hear, closed).then((channel) => (this.#channel = channel), failed);
    });
  }

  #receive(text: string): void {
    const [log = "", seal = ""] = text.split(" ");
    if (log.length <= this.log.length) return;
    [this.log, this.#seal] = [log, seal];
    this.onMove();
  }

  speak(): void {
    clearTimeout(this.#beat);
    this.#beat = setTimeout(() => this.speak(), BEAT_MS);
    void this.#channel?.publish(`${this.log} ${this.#seal}`.trim());
  }
}

/**
 * Gives each move's milliseconds from before its signing to after its check by the other player; `Infinity` if lost.
 */
async function play([first, second]: [Player, Player], moves: number): Promise<number[]> {
  const latencies: number[] = [];
  await sleep(Math.random() * THINK_MS.most);
  for (let move = 0; move < moves && !latencies.includes(Infinity); move++) {
    const [mover, other] = move % 2 ? [second, first] : [first, second];
    await sleep(THINK_MS.least + Math.random() * (THINK_MS.most - THINK_MS.least));
    const start = performance.now();
    const arrival = new Promise<number>((resolve) => {
      other.onMove = (): void => resolve(performance.now() - start);
      setTimeout(resolve, PATIENCE_MS, Infinity).unref();
    });
    mover.log += move % 2 ? "ii" : "HH";
    mover.speak();
    latencies.push(await arrival);
  }
  return latencies;
}

export interface Share {
  addresses: string[];
  games: number;
  moves: number;
}

// Node 20 has no WebSocket of its own.
Object.assign(globalThis, { WebSocket });
process.once("disconnect", () => process.exit());
const { addresses, games, moves }: Share = JSON.parse(process.argv[2] ?? "");
const pairs = Array.from({ length: games }, (): [Player, Player] => [new Player(), new Player()]);
for (let next = 0; next < games; next += 10) {
  const joining = pairs.slice(next, next + 10).map(async (pair, game) => {
    const room = await deriveRoom(newSecret());
    await Promise.all(pair.map((player, seat) => player.join(addresses[(game + seat) % addresses.length] ?? "", room)));
  });
  await Promise.all(joining);
}
process.send?.([]);
await once(process, "message");
process.send?.((await Promise.all(pairs.map((pair) => play(pair, moves)))).flat());
