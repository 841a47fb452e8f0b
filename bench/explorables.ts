// This file measures explorables that a site's build has drawn: their bytes, and how soon they answer a drag.

import { gzipSync } from "node:zlib";
import type { Browser, Page } from "playwright-core";
import { portOf, serve } from "../scripts/serve.ts";
import { renderer } from "./built-figures.ts";
import { median } from "./rig.ts";

const MOVES = 60;

/** Each block comes with what is dragged across. A drag on a board of Gomoku is a row of taps. */
const BLOCKS: Record<string, [block: string, target: string]> = {
  grid: ["blocks explain=grid board=xxx...xxxx/xxxx.xxxxx", ".diagram svg"],
  rotation: ["blocks explain=rotation board=xx......../x........./x.xxxxxxxx", ".diagram svg"],
  collision: ["runner explain=collision", ".diagram svg"],
  five: ["gomoku explain=five rule=renju moves=h8i9h9g7", ".diagram svg"],
  difficulty: ["runner explain=difficulty", "[name=min_gap]"],
  "difficulty at its hardest": ["runner explain=difficulty max_speed=20 acceleration=0.005", "[name=min_gap]"],
};

/** Notes how long each event that changed the picture took, with the layout that follows it. */
const TIMER = `{
  const diagram = document.querySelector("pocket-arcade").shadowRoot.querySelector(".diagram svg");
  let start, before;
  times = [];
  for (const type of ["pointermove", "pointerup", "input"]) {
    addEventListener(type, () => ([start, before] = [performance.now(), diagram.lastChild]), true);
    addEventListener(type, () => diagram.lastChild !== before && diagram.getBBox() && times.push(performance.now() - start));
  }
}`;

async function drag(page: Page, target: string, isTapped: boolean): Promise<number[]> {
  await page.evaluate(`document.querySelector("pocket-arcade").input("reset")`);
  await page.evaluate(TIMER);
  const { x = 0, y = 0, width = 0, height = 0 } = (await page.locator(target).boundingBox()) ?? {};
  for (let move = 0; move < MOVES; move += 1) {
    const [across, down] = [0.5 + 0.4 * Math.sin(move / 2), 0.3 + 0.2 * Math.cos(move / 3)];
    await page.mouse.move(x + across * width, y + down * height);
    if (isTapped || !move) await page.mouse.down();
    if (isTapped) await page.mouse.up();
  }
  return page.evaluate<number[]>("times");
}

export async function measureExplorables(browser: Browser): Promise<void> {
  const render = await renderer();
  for (const [name, [block, target]] of Object.entries(BLOCKS)) {
    const html = `<!doctype html><meta charset="utf-8">${render(`\`\`\`${block}\n\`\`\``)}`;
    const server = await serve({
      folder: "dist",
      port: 0,
      intercept: ({ url }, response) =>
        url === "/post" && Boolean(response.writeHead(200, { "content-type": "text/html" }).end(html)),
    });
    const page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${portOf(server)}/post`);
    const times = await drag(page, target, name === "five");
    const answers = `${times.length} answers, median ${median(times).toFixed(1)} ms, longest ${Math.max(...times).toFixed(1)}`;
    console.log(`${name}: ${(gzipSync(html, { level: 9 }).length / 1000).toFixed(1)} kB of the page; ${answers}`);
    await page.close();
    server.close().closeAllConnections();
  }
}
