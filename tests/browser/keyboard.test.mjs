// Who has the keyboard, in an article and on the arcade's own page.

import assert from "node:assert/strict";
import { Arcade, poll } from "./support/arcade.mjs";
import { frame, openArticle, play, spacer } from "./support/article.mjs";
import { test } from "./support/browser.mjs";

const column = ({ detail }) => Math.min(...detail.piece.cells.map(([x]) => x));

async function openElement(rig, attributes, { before = "", init } = {}) {
  const body = `<script src="${rig.base}embed.js"></script>${before}<pocket-arcade ${attributes}></pocket-arcade>`;
  const article = await openArticle(rig, body, { init });
  const start = () => article.page.locator("pocket-arcade").evaluate((element) => element.start());
  return { ...article, start, arcade: new Arcade(article.page, article.page.locator("pocket-arcade iframe")) };
}

test("the keys of a game that was scrolled out of sight scroll the article, and play nothing", async ({ rig }) => {
  for (const query of ["game=runner", "game=gomoku&mode=local"]) {
    const { page, arcade, scrolled } = await openArticle(rig, frame(`${rig.base}?${query}`));
    await play(arcade());
    await page.evaluate(() => scrollTo(0, 900));
    const { digest } = await arcade().until("paused");
    // The iframe hands the keyboard back through another process, which a key pressed at once would overtake.
    await page.waitForFunction(() => document.activeElement === document.body);
    await arcade().press("ArrowDown", "Space");
    await poll(scrolled).toBeGreaterThan(1100);
    const after = await arcade().state();
    assert.deepEqual([after.digest, after.phase], [digest, "paused"]);
  }
});

test("the element's start gives the game the keyboard, and scrolls nothing", async ({ rig }) => {
  const { page, arcade, start, scrolled } = await openElement(rig, 'game="blocks"', { before: spacer(400) });
  await page.locator("#before").click();
  const started = await start();
  await arcade.press("ArrowLeft");
  await arcade.until((state) => column(state) < column(started));
  assert.deepEqual([started.phase, await scrolled()], ["playing", 0]);
});

test("where the browser refuses the keyboard, a started game waits for a press @clock", async ({ rig }) => {
  const init = () => {
    if (parent !== window) HTMLElement.prototype.focus = () => {};
  };
  const { page, arcade, start } = await openElement(rig, 'game="runner"', { init });
  await page.locator("#before").click();
  const { phase, tick } = await start();
  await page.clock.runFor(5000);
  assert.deepEqual([phase, (await arcade.state()).tick], ["paused", tick]);
  await arcade.button("resume").click();
  await arcade.runUntil((state) => state.tick > tick);
});

test("starting a game that is out of sight leaves it paused, and the keyboard with the article", async ({ rig }) => {
  const { page, start, scrolled } = await openElement(rig, 'game="runner"', { before: spacer(3000) });
  await page.locator("#before").click();
  assert.equal((await start()).phase, "paused");
  await page.keyboard.type("still mine");
  assert.deepEqual([await page.inputValue("#before"), await scrolled()], ["still mine", 0]);
});

test("a modifier can be a button, has a label in words, and leaves the other keys working", async ({ rig }) => {
  const arcade = await rig.open("?game=blocks&mode=practice&queue=ti&delay=60");
  for (const name of ["show:more", "show:help", "show:keys", "key:hold"]) await arcade.button(name).click();
  await arcade.press("ControlLeft");
  assert.equal(await arcade.button("key:hold").locator("kbd").textContent(), "Left Ctrl");
  await arcade.press("Escape");
  await arcade.page.keyboard.down("ControlLeft");
  const held = await arcade.until(({ detail }) => detail.hold === "T");
  await arcade.press("ArrowLeft");
  assert.equal(column(await arcade.state()), column(held) - 1);
});

test("after a click on a replay's slider, Space and the arrows still work the replay @clock", async ({ rig }) => {
  const arcade = await rig.open("?game=runner&min_speed=13");
  await arcade.press("Space");
  const { record, tick } = await arcade.runUntil("over");
  const replay = await rig.open(`#r=${record}`);
  await replay.page.locator('input[type="range"]').click();
  await replay.until((state) => state.phase === "paused" && state.tick > 0 && state.tick < tick);
  await replay.press("ArrowLeft");
  await replay.until((state) => state.tick === 0);
  await replay.press("Space");
  await replay.runUntil("over");
});
