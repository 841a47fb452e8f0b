// Today in a real page. `tests/shell/today.rs` has its rules.

import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import { PHONE, test } from "./support/browser.mjs";

test("a task stays one after a reload, and its end leads to the next @clock", async ({ rig }) => {
  const arcade = await rig.open(rig.base, { device: PHONE });
  await arcade.button("today").tap();
  await arcade.until("today");
  await arcade.button("runner").tap();
  await arcade.until("playing");
  await arcade.page.reload();
  await arcade.loaded();
  await arcade.command("start");
  await arcade.runUntil("over");
  await expect(arcade.scope.locator(".card h2")).toHaveText("No medal yet");
  await arcade.button("today:next").tap();
  assert.equal((await arcade.until(({ game }) => game === "gomoku")).mode, "puzzle");
});

test("a page left over midnight shows the new day with no input @clock", async ({ rig }) => {
  const arcade = await rig.open(`${rig.base}?today=1`);
  await arcade.until("today");
  const lastDay = arcade.scope.locator(".lead .row p").last();
  const now = await arcade.page.evaluate(() => Date.now());
  await expect(lastDay).toHaveText(`${new Date(now).getUTCDate()}`);
  const day = 24 * 60 * 60 * 1000;
  await arcade.page.clock.fastForward(day);
  await expect(lastDay).toHaveText(`${new Date(now + day).getUTCDate()}`);
});
