// A page with one game fetches the whole arcade for the menu and its tools, and data for some of its modes.

import assert from "node:assert/strict";
import { poll } from "./support/arcade.mjs";
import { frame, openArticle, untilRouted } from "./support/article.mjs";
import { assetPath } from "./support/assets.mjs";
import { test } from "./support/browser.mjs";

function blockStorage() {
  for (const name of ["localStorage", "indexedDB"]) {
    Object.defineProperty(window, name, {
      get() {
        throw new DOMException("Denied", "SecurityError");
      },
    });
  }
}

async function askForMyGames(arcade) {
  await arcade.button("show:more").click();
  await arcade.button("show:games").click();
}

async function place(arcade, ...points) {
  for (const input of points) await arcade.command("input", { input });
}

const moves = async (arcade) => (await arcade.state()).detail.moves.join(" ");

test("a failed download of the whole arcade leaves the game in play, where storage is blocked too", async ({ rig }) => {
  let isBroken = true;
  const base = await rig.serve({
    [assetPath("arcade.wasm")]: (_, response) => isBroken && response.writeHead(503).end(),
  });
  const arcade = await rig.open(`${base}?game=gomoku&mode=local`, { init: blockStorage });
  await place(arcade, "h8", "i9", "j8");
  await askForMyGames(arcade);
  await arcade.page.getByText("download failed").first().waitFor();
  await arcade.press("Escape");
  await place(arcade, "g7");
  assert.match((await arcade.ask("load", { text: "?game=runner" })).error, /download failed/);
  assert.equal(await moves(arcade), "h8 i9 j8 g7");

  isBroken = false;
  await askForMyGames(arcade);
  await arcade.button("library:continue").waitFor();
  assert.equal(await moves(arcade), "h8 i9 j8 g7");
});

test("the game runs on during a slow download, and is handed over as it stands at the end", async ({ rig }) => {
  let release;
  const hold = (request, response) => {
    if (release) return false;
    release = () => response.writeHead(307, { location: request.url }).end();
  };
  const base = await rig.serve({ [assetPath("arcade.wasm")]: hold });
  const arcade = await rig.open(`${base}?game=gomoku&mode=local`, { init: blockStorage });
  await place(arcade, "h8", "i9", "j8");
  await askForMyGames(arcade);
  await arcade.page.getByText("Fetching the rest of the arcade").first().waitFor();
  await arcade.press("Escape");
  await place(arcade, "g7", "k8");
  release();
  await arcade.button("library:continue").waitFor();
  assert.equal(await moves(arcade), "h8 i9 j8 g7 k8");
});

test("a download that stalls is given up with a notice, and the menu's button tries again @clock", async ({ rig }) => {
  let isStalled = true;
  const stall = (_, response) => isStalled && response.writeHead(200).write("\0asm");
  const arcade = await rig.open(`${await rig.serve({ [assetPath("arcade.wasm")]: stall })}?game=gomoku&mode=local`);
  await place(arcade, "h8");
  await arcade.button("menu").click();
  await arcade.page.getByText("Fetching the rest of the arcade").first().waitFor();
  await arcade.page.clock.fastForward(31_000);
  await arcade.page.getByText("has stalled").first().waitFor();
  assert.equal(await moves(arcade), "h8");
  isStalled = false;
  await arcade.button("menu").click();
  await arcade.until("menu");
  await arcade.page.goBack();
  await poll(async () => (await arcade.state()).detail?.moves).toEqual(["h8"]);
});

test("the download starts when the pointer or the focus reaches Play, and is made once", async ({ rig }) => {
  for (const reach of ["hover", "focus"]) {
    const wasms = [];
    const base = await rig.serve({}, { onRequest: ({ url }) => url.endsWith(".wasm") && wasms.push(url) });
    const arcade = (await openArticle(rig, frame(`${base}?game=runner`))).arcade();
    assert.equal((await arcade.until("poster")).phase, "poster");
    assert.deepEqual(wasms, []);
    if (reach === "hover") await untilRouted(arcade);
    await arcade.button("play")[reach]();
    await poll(() => wasms).toEqual([assetPath("runner.wasm")]);
    assert.equal((await arcade.state()).phase, "poster");
    await arcade.command("start");
    assert.equal(wasms.length, 1);
  }
});

test("puzzles and lessons are fetched only by their modes, and again after a failure", async ({ rig }) => {
  let isBroken = true;
  const asked = [];
  const base = await rig.serve(
    { [assetPath("gomoku-puzzles.txt")]: (_, response) => isBroken && response.writeHead(503).end() },
    { onRequest: ({ url }) => url.endsWith(".txt") && asked.push(url) },
  );
  const arcade = await rig.open(`${base}?game=gomoku`);
  assert.deepEqual(asked, []);
  await arcade.ask("load", { text: "?game=gomoku&mode=puzzle&puzzle=80" });
  await arcade.page.getByText("HTTP 503").first().waitFor();
  isBroken = false;
  await arcade.ask("load", { text: "?game=gomoku&mode=puzzle&puzzle=80" });
  await arcade.until(({ detail }) => detail?.goal === "open");

  const menu = await rig.open(base);
  await menu.button("show:progress").click();
  await menu.page.getByRole("heading", { name: /Blocks · Lessons · 0 of [1-9]/ }).waitFor();
});
