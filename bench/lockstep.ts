// `npm run bench:duels` plays many matches of Blocks at once through a stock broker on loopback.

import { type ChildProcess, fork } from "node:child_process";
import { loadavg } from "node:os";
import { parseArgs } from "node:util";
import { main, run } from "../scripts/shell.ts";
import { mosquitto, natsCluster } from "../scripts/stock-brokers.ts";
import { count, reportOf } from "./crowd.ts";
import type { Account, Report, Share } from "./lockstep-players.ts";

const TABLES_A_PROCESS = 100;
const KILL_AFTER_MS = 30_000;

const sum = (numbers: number[]): number => numbers.reduce((total, number) => total + number, 0);

function judge(reports: Report[], tables: number, minutes: number): void {
  const pairs = reports.flatMap((report) => report.accounts);
  const matches = pairs.flatMap(([host = [], guest = []]) =>
    host.map((account, index) => [account, guest[index]] as const),
  );
  const accounts: Account[] = pairs.flat(2);
  const faults = {
    "Tables that did not finish": pairs.filter(([host, guest]) => !host?.length || host.length !== guest?.length)
      .length,
    "Matches whose two records differ": matches.filter(([host, guest]) => host.record !== guest?.record).length,
    "Matches forfeited": matches.filter(([host]) => host.forfeit !== "null").length,
    "Moves lost": sum(accounts.map(({ lost }) => lost)),
  };
  console.log(`Matches: ${matches.length}, with ${sum(accounts.map(({ moves }) => moves))} moves`);
  for (const [name, number] of Object.entries(faults)) console.log(`${name}: ${number}`);
  const rate = (minute: number): string =>
    (sum(reports.map(({ bytes }) => bytes[minute] ?? NaN)) / (2 * tables) / 60_000).toFixed(2);
  console.log(
    `A seat's kB/s, sent and received, by minute: ${Array.from({ length: minutes }, (_, at) => rate(at)).join(" ")}`,
  );
  if (sum(Object.values(faults)) > 0) throw new Error("Some matches went wrong.");
}

await main(async () => {
  const { values } = parseArgs({
    options: {
      tables: { type: "string", default: "200" },
      minutes: { type: "string", default: "1" },
      nats: { type: "boolean", default: false },
    },
  });
  const [tables, minutes] = [count("tables", values.tables, 1000), count("minutes", values.minutes, 60)];
  run("cargo", ["build", "--locked", "--release", "--example", "lockstep_seats"]);
  const brokers = values.nats ? await natsCluster() : [await mosquitto()];
  const children: ChildProcess[] = [];
  const [load = 0] = loadavg();
  try {
    await Promise.all(brokers.map((broker) => broker.start()));
    const [program, addresses] = ["target/release/examples/lockstep_seats", brokers.map((broker) => broker.address)];
    for (let first = 0; first < tables; first += TABLES_A_PROCESS) {
      const share: Share = { program, addresses, first, tables: Math.min(tables - first, TABLES_A_PROCESS), minutes };
      children.push(fork("bench/lockstep-players.ts", [JSON.stringify(share)]));
    }
    if (values.nats) setTimeout(() => brokers[0]?.kill(), KILL_AFTER_MS);
    const reports = await Promise.all(children.map(reportOf<Report>));
    console.log(`${values.nats ? "Three NATS nodes, one killed after 30 s" : "Mosquitto"}: ${tables} tables`);
    console.log(`Load average before the run: ${load.toFixed(1)}`);
    judge(reports, tables, minutes);
  } finally {
    for (const child of children) child.kill();
    await Promise.all(brokers.map((broker) => broker.kill()));
  }
});
