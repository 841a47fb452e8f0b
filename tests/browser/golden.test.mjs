import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { useBrowser } from "./support/browser.mjs";

const rig = useBrowser();

test("every golden record gives the same digest in the browser as natively", async () => {
  const arcade = await rig.open();
  for (const line of readFileSync("tests/data/golden.jsonl", "utf8").trim().split("\n")) {
    const { record, game, mode, tick, score, digest } = JSON.parse(line);
    await arcade.page.goto(`${rig.base}#r=${record}`);
    const state = await arcade.until((now) => now.digest === digest);
    assert.deepEqual([state.game, state.mode, state.tick, state.score], [game, mode, tick, score]);
  }
});
