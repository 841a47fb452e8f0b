import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { readProject } from "../../scripts/build/cargo.ts";
import { frame, openArticle, play } from "./support/article.mjs";
import { test } from "./support/browser.mjs";
import { colours } from "./support/probes.mjs";

const wasmNames = (text) => [...text.matchAll(/([\w-]+)-[\da-f]{10}\.wasm/g)].map(([, name]) => name);

const { games, engines } = readProject();

for (const game of games) {
  test(`an iframe with ${game} downloads that game alone, and draws it @pixels`, async ({ rig }) => {
    const requests = [];
    const base = await rig.serve({}, { onRequest: ({ url }) => requests.push(url) });
    const { arcade } = await openArticle(rig, frame(`${base}?game=${game}`));
    assert.equal((await play(arcade())).game, game);
    assert.ok(colours((await arcade().pixels()).png) > 20);
    assert.deepEqual(wasmNames(requests.join(" ")), [game]);
  });
}

test("the offline cache keeps the wasms with all games and the engines, and no other", () => {
  assert.deepEqual(wasmNames(readFileSync("dist/offline.js", "utf8")).sort(), [
    "arcade",
    "blocks-engine",
    "figure",
    "gomoku-engine",
  ]);
  assert.equal(
    wasmNames(readdirSync("dist").join(" ")).length,
    3 * games.length + ["arcade", "figure"].length + engines.length + ["reader"].length,
  );
});
