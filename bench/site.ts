// This file measures any static site: its bytes, and its main thread's CPU time while idle and
// in play.

import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import type { Browser, CDPSession } from "playwright-core";
import { visit } from "./rig.ts";

export interface Site {
  name: string;
  url: string;
  /** These keys are pressed in turn while playing, after Space has started the game. */
  keys: string[];
}

export interface Cost {
  kilobytes: number;
  idle: number;
  playing: number;
  drawsPerSecond: number;
}

/** Play is so short that a runner has met no obstacle yet, and so every site is in play throughout. */
const PLAY_MS = 3000;
const PRESS_EVERY_MS = 750;

/** Gives milliseconds of the main thread's CPU time for each second of `task`. */
async function cpuDuring(session: CDPSession, task: () => Promise<unknown>): Promise<number> {
  const read = async (): Promise<Record<string, number>> =>
    Object.fromEntries((await session.send("Performance.getMetrics")).metrics.map(({ name, value }) => [name, value]));
  const before = await read();
  await task();
  const after = await read();
  const gain = (name: string): number => (after[name] ?? 0) - (before[name] ?? 0);
  return (1000 * gain("ThreadTime")) / gain("Timestamp");
}

export function measureSite(browser: Browser, { url, keys }: Site): Promise<Cost> {
  return visit(browser, async ({ page, session }) => {
    const sizes: Promise<number>[] = [];
    page.on("response", (response) => {
      const isOwn = response.ok() && response.url().startsWith(new URL(url).origin);
      if (isOwn)
        sizes.push(fetch(response.url()).then(async (file) => gzipSync(await file.arrayBuffer(), { level: 9 }).length));
    });
    await session.send("Performance.enable");
    await page.goto(url);
    await sleep(2500);
    const kilobytes = (await Promise.all(sizes)).reduce((sum, size) => sum + size, 0) / 1000;
    const idle = await cpuDuring(session, () => sleep(1500));

    await page.keyboard.press("Space", { delay: 60 });
    await sleep(900);
    const drawn = (): Promise<number> => page.evaluate(() => probes.draws.length);
    const drawsBefore = await drawn();
    const playing = await cpuDuring(session, async () => {
      for (let press = 0; press < PLAY_MS / PRESS_EVERY_MS; press += 1) {
        await Promise.all([
          page.keyboard.press(keys[press % keys.length] ?? "Space", { delay: 60 }),
          sleep(PRESS_EVERY_MS),
        ]);
      }
    });
    return { kilobytes, idle, playing, drawsPerSecond: ((await drawn()) - drawsBefore) / (PLAY_MS / 1000) };
  });
}
