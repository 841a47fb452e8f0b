// The zips of a release, and a reader of the blogs that are made with them.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { expect } from "@playwright/test";
import { unzipSync } from "fflate";
import { Arcade, poll } from "./arcade.mjs";
import { inside } from "./article.mjs";
import { test as base, PHONE } from "./browser.mjs";

/** A template, a filter or a browser would change each of these words, if it took them for its own. */
export const WORDS = `{{ 1 + 1 }} {% tag %} <img src=x onerror=alert(1)> it's "so" -- &amp; 15x15... :) a < b 棋`;
export const CAPTION = `Black [1] ${WORDS}`;
export const QUOTED_CAPTION = `"${CAPTION.replaceAll('"', '\\"')}"`;
export const STUDY = `(;B[hh]C[Black takes the centre.]\n;W[ig];B[gg]C[${WORDS}]\n\n;W[ii]C[video])`;

export function writeAll(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
}

export const unzip = (zip, folder) => writeAll(folder, unzipSync(readFileSync(zip)));

/** The script runs among links to its sources, so that the checkout's own `release/` is left alone. */
async function zips({}, use) {
  const folder = mkdtempSync(join(tmpdir(), "arcade-zips-"));
  for (const name of ["dist", "hugo", "wordpress", "package.json", "LICENSE"]) {
    symlinkSync(resolve(name), join(folder, name));
  }
  execFileSync(resolve("node_modules/.bin/tsx"), [resolve("scripts/zips.ts")], { cwd: folder });
  const zip = (name) => join(folder, `release/pocket-arcade-${name}.zip`);
  await use({ site: zip("site"), wordpress: zip("wordpress") });
  rmSync(folder, { recursive: true });
}

export const test = base.extend({
  zips: [zips, { scope: "worker" }],

  async folder({}, use) {
    const folder = mkdtempSync(join(tmpdir(), "arcade-blog-"));
    await use(folder);
    rmSync(folder, { recursive: true });
  },
});

/** Scrolls to the arcade of one of a page's elements, since it loads only near the screen. */
export async function arcadeAt(page, index) {
  const iframe = page.locator("pocket-arcade").nth(index).locator("iframe");
  await iframe.scrollIntoViewIfNeeded();
  await expect(iframe.contentFrame().locator("#cover > :visible").first()).toBeVisible();
  return new Arcade(page, iframe);
}

export async function openOnPhone(rig, url) {
  const page = await (await rig.context(PHONE)).newPage();
  await page.goto(url);
  return page;
}

/** Checks that an element shows `STUDY` at its first move under `CAPTION`, and steps on to `WORDS`. */
export async function stepThrough(page, index) {
  const arcade = await arcadeAt(page, index);
  await expect(arcade.scope.locator(".comment")).toHaveText("Black takes the centre.");
  for (const _ of [2, 3]) await arcade.button("forward").tap();
  await expect(arcade.scope.locator(".caption, .comment")).toHaveText([CAPTION, WORDS]);
  assert.equal((await arcade.state()).step.last, 4);
  return arcade;
}

/** A reader steps through the page's first figure, switches to dark, and plays. Each leaves a screenshot. */
export async function readPost(page, turnDark) {
  const shoot = (name) => page.screenshot({ path: test.info().outputPath(`${name}.png`) });
  const arcade = await stepThrough(page, 0);
  const theme = () => inside(arcade, () => document.documentElement.dataset.theme);
  assert.equal(await theme(), "light");
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
  await shoot("light");
  await turnDark();
  await poll(theme).toBe("dark");
  await arcade.iframe.scrollIntoViewIfNeeded();
  await shoot("dark");
  await arcade.button("play").tap();
  assert.deepEqual((await arcade.until("playing")).detail.moves, ["h8", "i9", "g9"]);
  const { width, height } = await arcade.canvas.boundingBox();
  assert.ok(Math.min(width, height) >= 300, `${width} × ${height}`);
  const centre = await arcade.centre(arcade.canvas);
  // A finger aims with its first tap, and plays with its second.
  await poll(async () => {
    await arcade.tap({ x: centre.x, y: centre.y + 70 });
    return (await arcade.state()).detail.moves.length;
  }).toBeGreaterThan(3);
  await shoot("playing");
}
