// This file measures what a GIF costs on the command line and in a page: `npx tsx bench/gifs.ts [CHECKOUT ...]`. Each
// checkout needs `cargo build --release` and `npm run build` first. Several take turns, and so can be compared.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import type { Browser } from "playwright-core";
import { launchChromium } from "../scripts/chromium.ts";
import { portOf, serve } from "../scripts/serve.ts";
import { main } from "../scripts/shell.ts";
import { median } from "./rig.ts";

const ROUNDS = 3;
const CHINESE = readFileSync("tests/data/chinese-comments.sgf", "utf8");
const study = (sgf: string): string => `?game=gomoku&mode=review&engine=0#sgf=${encodeURIComponent(sgf)}`;
const LINKS = {
  "a two-minute run": `?game=runner#r=${readFileSync("tests/data/two-minute-run.txt", "utf8").trim()}`,
  "a study in Chinese": study(CHINESE),
  "a study in English": study(CHINESE.replace(/\p{Script=Han}[^\d]*/gu, "Black has a three, so block ")),
};

/** Costs are in seconds. */
type Cost = Record<"command line" | "page" | "page's main thread", number>;

function timeCommand(checkout: string, link: string): number {
  const start = performance.now();
  execFileSync(join(checkout, "target/release/arcade"), ["render", link, "--to", "gif"], { stdio: "ignore" });
  return (performance.now() - start) / 1000;
}

/** Resolves with the answer, and asks again until the game has opened. */
const ask = (command: string): string => `new Promise((resolve, reject) => {
  const post = () => postMessage({ type: "pocket-arcade", id: 1, command: "${command}", format: "gif" }, "*");
  onmessage = ({ data: { id, state, error } }) => {
    if (error) reject(new Error(error));
    else if (id && state) state.record ? resolve() : setTimeout(post, 100);
  };
  post();
})`;

async function measure(browser: Browser, checkout: string, link: string): Promise<Cost> {
  const server = await serve({ folder: join(checkout, "dist"), port: 0 });
  const page = await browser.newPage({ serviceWorkers: "block" });
  try {
    await page.goto(`http://127.0.0.1:${portOf(server)}/${link}`);
    await page.evaluate(ask("state"));
    const session = await page.context().newCDPSession(page);
    await session.send("Performance.enable", { timeDomain: "threadTicks" });
    const busy = async (): Promise<number> =>
      (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")?.value ?? 0;
    const [before, start] = [await busy(), performance.now()];
    await page.evaluate(ask("picture"));
    const [seconds, after] = [(performance.now() - start) / 1000, await busy()];
    return { "command line": timeCommand(checkout, link), page: seconds, "page's main thread": after - before };
  } finally {
    await page.close();
    server.close().closeAllConnections();
  }
}

await main(async () => {
  const checkouts = process.argv.length > 2 ? process.argv.slice(2) : ["."];
  const browser = await launchChromium();
  for (const [name, link] of Object.entries(LINKS)) {
    const costs = new Map(checkouts.map((checkout): [string, Cost[]] => [checkout, []]));
    for (let round = 0; round < ROUNDS; round += 1) {
      for (const [checkout, rounds] of costs) rounds.push(await measure(browser, checkout, link));
    }
    const medians = (rounds: Cost[]): object => {
      const columns = Object.keys(rounds[0] ?? {}) as (keyof Cost)[];
      return Object.fromEntries(
        columns.map((column) => [column, +median(rounds.map((cost) => cost[column])).toFixed(2)]),
      );
    };
    console.log(`Seconds for the GIF of ${name}`);
    console.table(Object.fromEntries([...costs].map(([checkout, rounds]) => [checkout, medians(rounds)])));
  }
  await browser.close();
});
