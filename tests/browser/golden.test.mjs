import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { frame, openArticle, pressPlay } from "./support/article.mjs";
import { test } from "./support/browser.mjs";

const golden = readFileSync("tests/data/golden.jsonl", "utf8").trim().split("\n").map(JSON.parse);

test("every golden record gives the same digest in the browser as natively", async ({ rig }) => {
  const arcade = await rig.open();
  for (const { record, game, mode, tick, score, digest } of golden) {
    await arcade.page.goto(`${rig.base}#r=${record}`);
    const state = await arcade.until((now) => now.digest === digest);
    assert.deepEqual([state.game, state.mode, state.tick, state.score], [game, mode, tick, score]);
  }
});

test("a record that needs more than its game's usual wasm shows as a figure, and then in the viewer", async ({
  rig,
}) => {
  const rare = golden.filter(({ record }) => /versus|swap2|clock/.test(Buffer.from(record, "base64url")));
  assert.equal(rare.length, 3);
  for (const { game, record, digest } of rare) {
    const figure = (await openArticle(rig, frame(`${rig.base}?game=${game}#r=${record}`))).arcade();
    await figure.scope.locator(".diagram svg").waitFor();
    await pressPlay(figure);
    await figure.until((now) => now.record);
    await figure.command("seek", { to: "end" });
    await figure.until((now) => now.digest === digest);
  }
});
