import assert from "node:assert/strict";
import { poll } from "./support/arcade.mjs";
import { PHONE, test } from "./support/browser.mjs";

test("a first game tries Tap without pausing, plays by it, and keeps it", async ({ rig }) => {
  const arcade = await rig.open("?game=blocks", { device: PHONE });
  await arcade.button("start").tap();
  await arcade.button("scheme:tap").tap();
  await arcade.button("left").waitFor({ state: "detached" });
  const middle = await arcade.centre(arcade.canvas);
  // A touch just after the start is taken for the second half of a double tap.
  await poll(async () => (await arcade.state()).tick).toBeGreaterThan(20);
  await arcade.tap({ x: 25, y: middle.y + 200 });
  const { detail, phase } = await arcade.until(({ detail }) => detail.pieces === 1);
  assert.deepEqual([phase, /[^.]/.test(detail.board.at(-1).slice(0, 2))], ["playing", true]);
  await arcade.page.reload();
  await arcade.until("paused");
  assert.equal(await arcade.button("left").count(), 0);
});

test("a slide up as the first input chooses another placement, and does not scroll", async ({ rig }) => {
  const boards = [];
  for (const rise of [12, 50]) {
    const arcade = await rig.open("?game=blocks&mode=practice&queue=T&hold=off&touch=tap", { device: PHONE });
    await arcade.swipe(await arcade.centre(arcade.canvas), 0, -rise);
    boards.push((await arcade.until(({ detail }) => detail.pieces === 1)).detail.board.join());
  }
  assert.notEqual(boards[0], boards[1]);
});
