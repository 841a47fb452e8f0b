// `npm run bench [-- FOLDER[:KEY,KEY] ...]` measures the arcade, and any other static sites, in one run.

import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Browser } from "playwright-core";
import { buildSite } from "../scripts/build/site.ts";
import { launchChromium } from "../scripts/chromium.ts";
import { portOf, type Serving, serve } from "../scripts/serve.ts";
import { main, output } from "../scripts/shell.ts";
import { inputLatency, memoryOverAnHour, resumeAndSeek, stillFrames, timeToPlay } from "./arcade.ts";
import { measureExplorables } from "./explorables.ts";
import { measureFigures } from "./figures.ts";
import { measureLeaderboard } from "./leaderboard.ts";
import { measureLibrary } from "./library.ts";
import { measurePhone } from "./phone.ts";
import { median, repeated } from "./rig.ts";
import { type Cost, measureSite, type Site } from "./site.ts";

const ROUNDS = 5;
const FRAMED =
  '<iframe src="index.html?game=runner" width="560" height="400"></iframe><div style="height:4000px"></div>';

/** This page shows the least that any WebGL game costs: a canvas of Runner's size, cleared in every frame. */
const EMPTY_LOOP = `<canvas width="600" height="400"></canvas><script>
const gl = document.querySelector("canvas").getContext("webgl2", { alpha: false, antialias: false, depth: false });
const frame = () => [gl.clear(gl.COLOR_BUFFER_BIT), requestAnimationFrame(frame)];
addEventListener("keydown", frame, { once: true });</script>`;
/** This has more on screen than most levels do, and no key can end it. */
const BUSY_COURSE = Array(12).fill("2.3f/./8.4-/./2u.3o.2o/2u4.4o/12X/././.").join("//");
const PAGES = new Map([
  ["/framed.html", FRAMED],
  ["/empty-loop.html", EMPTY_LOOP],
]);

const intercept: Serving["intercept"] = ({ url = "" }, response) =>
  PAGES.has(url) && Boolean(response.writeHead(200, { "content-type": "text/html" }).end(PAGES.get(url)));

async function host(folder: string): Promise<string> {
  if (!existsSync(join(folder, "index.html"))) throw new Error(`${folder} has no index.html`);
  return `http://127.0.0.1:${portOf((await serve({ folder, port: 0, intercept })).unref())}/`;
}

async function otherSite(argument: string): Promise<Site> {
  const [, path = "", keys = "Space"] = argument.match(/^(.*?)(?::([\w,]+))?$/) ?? [];
  // npm runs scripts from the package's root, and says here where it was called from.
  const folder = resolve(process.env.INIT_CWD ?? "", path);
  return { name: basename(folder), url: await host(folder), keys: keys.split(",") };
}

/** The sites take turns, so that a busy moment of the machine falls on all of them alike. */
async function compare(browser: Browser, sites: Site[]): Promise<void> {
  const costs = sites.map((): Cost[] => []);
  for (let round = 0; round < ROUNDS; round += 1) {
    for (const [index, site] of sites.entries()) costs[index]?.push(await measureSite(browser, site));
  }
  const row = (runs: Cost[] = []): Record<string, number> => {
    const middle = (field: keyof Cost): number => Number(median(runs.map((cost) => cost[field])).toFixed(1));
    return {
      "kB gzip": middle("kilobytes"),
      "idle ms/s": middle("idle"),
      "playing ms/s": middle("playing"),
      "GL draws/s": middle("drawsPerSecond"),
    };
  };
  console.table(Object.fromEntries(sites.map(({ name }, index) => [name, row(costs[index])])));
}

async function measureArcade(browser: Browser, base: string): Promise<void> {
  console.log(`Frames drawn in 2 s: ${await stillFrames(browser, base)}`);
  console.log(`Input: ${await inputLatency(browser, base)}`);
  console.log(`Play to playable: ${median(await repeated(ROUNDS, () => timeToPlay(browser, base))).toFixed(2)} s`);
  for (const game of ["blocks", "runner", "gomoku&mode=local"]) {
    console.log(`Memory of ${game} after 10, 30 and 60 minutes: ${await memoryOverAnHour(browser, base, game)} MB`);
  }
  for (const minutes of ["15", "30", "60"]) {
    for (const line of output("cargo", ["run", "-q", "--example", "records", minutes]).split("\n")) {
      const [game = "", record = ""] = line.split(" ");
      console.log(`${minutes} minutes of ${game}: ${await resumeAndSeek(browser, base, game, record)}`);
    }
  }
}

await main(async () => {
  const options = { "no-build": { type: "boolean" }, only: { type: "string" } } as const;
  const { values, positionals } = parseArgs({ options, allowPositionals: true });
  const others = await Promise.all(positionals.map(otherSite));
  if (!values["no-build"]) await buildSite({ isOptimised: true });
  const base = await host("dist");
  const browser = await launchChromium();
  const ours: Site[] = [
    { name: "Runner", url: `${base}?game=runner`, keys: ["Space"] },
    { name: "Runner's adventure", url: `${base}?game=runner&mode=levels#course=${BUSY_COURSE}`, keys: ["Space"] },
    { name: "Blocks", url: `${base}?game=blocks`, keys: ["ArrowLeft", "ArrowRight"] },
    { name: "An empty WebGL loop", url: `${base}empty-loop.html`, keys: ["Space"] },
  ];
  const isWanted = (part: string): boolean => (values.only ?? part) === part;
  if (isWanted("sites")) await compare(browser, [...ours, ...others]);
  if (isWanted("arcade")) await measureArcade(browser, base);
  if (isWanted("phone")) await measurePhone(browser, base, BUSY_COURSE);
  if (isWanted("leaderboard")) await measureLeaderboard(browser, base);
  if (isWanted("library")) await measureLibrary(base);
  if (isWanted("figures")) await measureFigures(browser);
  if (isWanted("explorables")) await measureExplorables(browser);
  await browser.close();
});
