// This file measures how long the page takes to rank a long thread, and whether it answers meanwhile.

import type { Browser } from "playwright-core";
import { output } from "../scripts/shell.ts";
import { openGame, repeated, visit } from "./rig.ts";

const LINKS = 1000;
const MINUTES = 2;

interface Timing {
  seconds: number;
  /** `longestMs` is the longest that the page went without running a timer. */
  longestMs: number;
  updates: number;
}

function rank(browser: Browser, base: string, thread: string): Promise<Timing> {
  return visit(browser, async ({ page }) => {
    await openGame(page, `${base}?leaderboard=1`);
    return page.evaluate(async (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", text);
      const [start, statuses] = [performance.now(), new Set<string | undefined>()];
      let [last, longestMs] = [start, 0];
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
      while (!document.querySelector(".standings")) {
        await new Promise((resolve) => setTimeout(resolve, 10));
        statuses.add(document.querySelector("header p")?.textContent);
        [last, longestMs] = [performance.now(), Math.max(longestMs, performance.now() - last)];
      }
      if (document.body.textContent.includes("Not ranked")) throw new Error("some links were not ranked");
      return { seconds: (last - start) / 1000, longestMs, updates: statuses.size };
    }, thread);
  });
}

export async function measureLeaderboard(browser: Browser, base: string): Promise<void> {
  const lines = output("cargo", ["run", "-q", "--example", "records", `${MINUTES}`, `${LINKS}`]).split("\n");
  for (const game of ["runner", "blocks"]) {
    const records = lines.filter((line) => line.startsWith(game)).map((line) => line.split(" ")[1]);
    const thread = records.map((record, index) => `reader${index}: ${base}?game=${game}#r=${record}`).join("\n");
    const timings = await repeated(3, () => rank(browser, base, thread));
    const { seconds = 0, longestMs = 0, updates = 0 } = timings.toSorted((a, b) => a.seconds - b.seconds)[1] ?? {};
    const figures = `${seconds.toFixed(1)} s, longest pause ${longestMs.toFixed(0)} ms, ${updates} updates of progress`;
    console.log(`Ranking ${records.length} links of ${game}, ${MINUTES} minutes each: ${figures}`);
  }
}
