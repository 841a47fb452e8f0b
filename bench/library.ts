// This file measures what a large library costs: opening the menu and a game beside an empty one, My games, and an
// import and export.

import { mkdtempSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { BrowserContext, Page } from "playwright-core";
import { launchProfile } from "../scripts/chromium.ts";
import { sampleLibrary } from "../scripts/sample-library.ts";
import { output } from "../scripts/shell.ts";
import { median, openGame, repeated } from "./rig.ts";

const GAMES = 20_000;
const ROUNDS = 15;
const LONGEST_MS = 600_000;
const MODES: Record<string, string> = { blocks: "marathon", runner: "endless" };

/** Measures milliseconds from the start of the navigation until the screen is in the page. */
async function timeToOpen(profile: BrowserContext, url: string): Promise<number> {
  const page = await profile.newPage();
  await page.addInitScript(`new MutationObserver(() => {
    if (document.querySelector("#app main")) window.shownAt ??= performance.now();
  }).observe(document, { childList: true, subtree: true })`);
  await openGame(page, url);
  const time = await page.evaluate<number>("shownAt");
  await page.close();
  return time;
}

async function timed(task: () => Promise<unknown>): Promise<string> {
  const start = performance.now();
  await task();
  return `${((performance.now() - start) / 1000).toFixed(2)} s`;
}

/** Measures milliseconds from a click or an input until the page has changed and has been drawn. */
function timeToAnswer(page: Page, selector: string, typed?: string): Promise<number> {
  return page.locator(selector).evaluate(async (control: HTMLInputElement, text) => {
    const changed = new Promise((resolve) => {
      new MutationObserver(resolve).observe(document.body, { childList: true, characterData: true, subtree: true });
    });
    const start = performance.now();
    if (text === undefined) control.click();
    else Object.assign(control, { value: text }).dispatchEvent(new Event("input"));
    await changed;
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
    return performance.now() - start;
  }, typed);
}

async function measureList(page: Page): Promise<void> {
  const press = (name: string): Promise<number> => timeToAnswer(page, `[data-button="${name}"]`);
  const opening = await press("show:games");
  const paging = median(await repeated(9, () => press("library:more")));
  const searches = [];
  for (const words of ["bl", "blocks fin", "runner 5", "marathon"])
    searches.push(await timeToAnswer(page, "[type=search]", words));
  const [opens, pages, searched] = [opening, paging, median(searches)].map((time) => `${time.toFixed(0)} ms`);
  console.log(`My games opens in ${opens}, adds a page in ${pages} and is searched in ${searched}`);
  await press("close");
}

/** Each library is in a profile on the disk, as a player's is. */
export async function measureLibrary(base: string): Promise<void> {
  const folder = mkdtempSync(join(tmpdir(), "arcade-library-"));
  const games = output("cargo", ["run", "-q", "--example", "records", "2", "100"])
    .split("\n")
    .map((line) => line.split(" "))
    .map(([game = "", record = ""], index) => ({ address: `?game=${game}&mode=${MODES[game]}&id=${index}`, record }));
  const file = join(folder, "library.json");
  writeFileSync(file, sampleLibrary(games, GAMES));
  const [empty, full] = [await launchProfile(join(folder, "empty")), await launchProfile(join(folder, "full"))];
  const page = await full.newPage();
  page.setDefaultTimeout(LONGEST_MS);
  await openGame(page, base);
  for (const name of ["settings", "data"]) await page.click(`[data-button="show:${name}"]`);
  const importing = await timed(async () => {
    await page.setInputFiles("input[type=file]", file);
    await page.getByText(`Games: ${GAMES}.`).waitFor();
  });
  console.log(
    `${GAMES} games of 2 minutes, ${(statSync(file).size / 1e6).toFixed(0)} MB, are imported in ${importing}`,
  );
  await openGame(page, base);
  await measureList(page);
  for (const name of ["settings", "data"]) await page.click(`[data-button="show:${name}"]`);
  console.log(
    `They are exported in ${await timed(() => Promise.all([page.waitForEvent("download"), page.click('[data-button="data:export"]')]))}`,
  );
  await page.close();

  for (const [name, link] of Object.entries({ "The menu": "", Blocks: "?game=blocks", Gomoku: "?game=gomoku" })) {
    // The two take turns, so that a busy moment of the machine falls on both alike.
    const rounds = await repeated(ROUNDS, async () => [
      await timeToOpen(empty, base + link),
      await timeToOpen(full, base + link),
    ]);
    const [none = 0, many = 0] = [0, 1].map((side) => median(rounds.map((round) => round[side] ?? 0)));
    console.log(
      `${name} opens in ${none.toFixed(0)} ms with no games, and ${many.toFixed(0)} ms with ${GAMES}: ${(many / none).toFixed(2)} times`,
    );
  }
  await Promise.all([empty.close(), full.close()]);
  rmSync(folder, { recursive: true });
}
