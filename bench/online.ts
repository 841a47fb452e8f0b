// `npm run bench:online` plays many games at once through a stock broker on loopback.

import { type ChildProcess, fork } from "node:child_process";
import { loadavg } from "node:os";
import { parseArgs } from "node:util";
import { main } from "../scripts/shell.ts";
import { mosquitto, natsCluster } from "../scripts/stock-brokers.ts";
import { count, reportOf } from "./crowd.ts";
import type { Share } from "./online-players.ts";

const MOST_GAMES = 1900;
/** Real players do not queue behind one thread for their cryptography, so these are spread over processes. */
const GAMES_A_PROCESS = 125;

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
  const children: ChildProcess[] = [];
  const [load = 0] = loadavg();
  try {
    await Promise.all(brokers.map((broker) => broker.start()));
    console.error(`Connecting ${2 * games} players…`);
    for (let left = games; left > 0; left -= GAMES_A_PROCESS) {
      const addresses = brokers.map((broker) => broker.address);
      const share: Share = { addresses, games: Math.min(left, GAMES_A_PROCESS), moves };
      children.push(fork("bench/online-players.ts", [JSON.stringify(share)], { serialization: "advanced" }));
    }
    await Promise.all(children.map(reportOf<number[]>));
    console.error(`Playing ${moves} moves in each game…`);
    for (const child of children) child.send("play");
    const all = (await Promise.all(children.map(reportOf<number[]>))).flat().sort((a, b) => a - b);
    const arrived = all.filter(Number.isFinite);
    const at = (share: number): string => (arrived[Math.ceil(share * arrived.length) - 1] ?? NaN).toFixed(1);
    console.log(`${values.nats ? "Three NATS nodes" : "Mosquitto"}: ${games} games, ${all.length} moves`);
    console.log(`Load average before the run: ${load.toFixed(1)}`);
    console.log(`Latency in ms: median ${at(0.5)}, 99th percentile ${at(0.99)}, longest ${at(1)}`);
    console.log(`Moves lost: ${all.length - arrived.length}`);
    if (arrived.length < all.length) throw new Error("Moves were lost.");
  } finally {
    for (const child of children) child.kill();
    await Promise.all(brokers.map((broker) => broker.kill()));
  }
});
