// `npm run bench:online`: many games at once through a stock broker on loopback, with the page's own channel code.
// Each player seals, encrypts and checks as a browser does. Choosing and merging moves, the wasm's part, is left out.

import { setTimeout as sleep } from "node:timers/promises";
import { parseArgs } from "node:util";
import { main } from "../scripts/shell.ts";
import { mosquitto, natsCluster } from "../scripts/stock-brokers.ts";
import { type Channel, openChannel } from "../web/services/online/channel.ts";
import { deriveRoom, newSecret, type Room } from "../web/services/online/room.ts";
import { loadSigner, newKey } from "../web/services/online/seal.ts";

const MOST_GAMES = 1900;
/** As in `src/games/gomoku/online/peer.rs`. */
const BEAT_MS = 4000;
const THINK_MS = { least: 2000, most: 6000 };
/** A move that has not arrived by then is lost, and ends its game. */
const PATIENCE_MS = 15_000;
const CONNECT_MS = 60_000;
/** The terms and twenty deeds, so that packets have the size of a game's middle. */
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
      openChannel([address], room, signer, (event, text = "") => {
        if (event === "connected") connected();
        else if (text) this.#receive(text);
      }).then((channel) => (this.#channel = channel), failed);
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

  leave(): void {
    clearTimeout(this.#beat);
    this.#channel?.close();
  }
}

/** Each move's milliseconds from before its signing to after its check by the other player; `Infinity` if lost. */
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

function count(name: string, text: string, most: number): number {
  const value = Number(text);
  if (!Number.isInteger(value) || value < 1 || value > most) throw new Error(`--${name} takes 1 to ${most}`);
  return value;
}

await main(async () => {
  const { values } = parseArgs({
    options: {
      games: { type: "string", default: "1000" },
      moves: { type: "string", default: "12" },
      nats: { type: "boolean", default: false },
    },
  });
  const [games, moves] = [count("games", values.games, MOST_GAMES), count("moves", values.moves, 100)];
  const brokers = values.nats ? await natsCluster() : [await mosquitto()];
  const pairs = Array.from({ length: games }, (): [Player, Player] => [new Player(), new Player()]);
  try {
    await Promise.all(brokers.map((broker) => broker.start()));
    console.error(`Connecting ${2 * games} players…`);
    for (let next = 0; next < games; next += 25) {
      const joining = pairs.slice(next, next + 25).map(async (pair, game) => {
        const room = await deriveRoom(newSecret());
        const address = (seat: number): string => brokers[(game + seat) % brokers.length]?.address ?? "";
        await Promise.all(pair.map((player, seat) => player.join(address(seat), room)));
      });
      await Promise.all(joining);
    }
    console.error(`Playing ${moves} moves in each game…`);
    const all = (await Promise.all(pairs.map((pair) => play(pair, moves)))).flat().sort((a, b) => a - b);
    const arrived = all.filter(Number.isFinite);
    const at = (share: number): string => (arrived[Math.ceil(share * arrived.length) - 1] ?? NaN).toFixed(1);
    console.log(`${values.nats ? "Three NATS nodes" : "Mosquitto"}: ${games} games, ${all.length} moves`);
    console.log(`Latency in ms: median ${at(0.5)}, 99th percentile ${at(0.99)}, longest ${at(1)}`);
    console.log(`Repeated before they arrived: ${arrived.filter((latency) => latency >= BEAT_MS).length}`);
    console.log(`Moves lost: ${all.length - arrived.length}`);
    if (arrived.length < all.length) throw new Error("Moves were lost.");
  } finally {
    for (const player of pairs.flat()) player.leave();
    await Promise.all(brokers.map((broker) => broker.kill()));
  }
});
