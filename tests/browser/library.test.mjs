// Games outlast other tabs, reloads, Back and deletion.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { frame, openArticle, play } from "./support/article.mjs";
import { test } from "./support/browser.mjs";
import { keyboardPlayer, untilMoves } from "./support/gomoku.mjs";

const LOCAL = "?game=gomoku&mode=local";
const THREE_STONES = ["Enter", "ArrowUp", "Enter", "ArrowUp", "Enter"];
const items = (arcade) => arcade.scope.locator(".item");

async function openMyGames(arcade) {
  for (const name of ["show:more", "show:games"]) await arcade.button(name).click();
  // The list is in the wasm with the tools, which may have to load first.
  await items(arcade).first().or(arcade.scope.locator(".sheet-body > p").first()).first().waitFor();
}

test("a move in a stale second tab destroys nothing, and My games goes on with either game", async ({ rig }) => {
  const context = await rig.context();
  const first = await rig.open(LOCAL, { context });
  const playFirst = keyboardPlayer(first);
  for (const name of ["h8", "h9", "i8"]) await playFirst(name);
  const second = await rig.open(LOCAL, { context });
  for (const name of ["i9", "j8"]) await playFirst(name);
  await keyboardPlayer(second)("g7");
  await untilMoves(second, "h8 h9 i8 g7");
  await first.page.close();

  await openMyGames(second);
  assert.equal(await items(second).count(), 2);
  await items(second).last().locator('[data-button="library:continue"]').click();
  await untilMoves(second, "h8 h9 i8 i9 j8");
});

test("a finished game is there after a reload, and after Back from Watch", async ({ rig }) => {
  const arcade = await rig.open("?game=runner&min_speed=13");
  await arcade.press("Space");
  const { digest } = await arcade.until("over");
  await arcade.page.reload();
  assert.equal((await arcade.until("over")).digest, digest);
  await arcade.button("watch").click();
  await arcade.until(({ replay }) => replay);
  await arcade.page.goBack();
  assert.equal((await arcade.until(({ phase, replay }) => phase === "over" && !replay)).digest, digest);
});

test("a deleted game comes back with Undo, and the menu continues it", async ({ rig }) => {
  const arcade = await rig.open(LOCAL);
  await arcade.press(...THREE_STONES);
  await openMyGames(arcade);
  for (const name of ["library:delete", "library:restore", "close", "menu", "library:continue"]) {
    await arcade.button(name).click();
  }
  await untilMoves(arcade, "h8 h9 h10");
});

test("what version 1 stored is listed in My games", async ({ rig }) => {
  const stored = JSON.parse(readFileSync("tests/data/v1/storage.json", "utf8"));
  const arcade = await rig.open();
  await arcade.page.evaluate((all) => {
    localStorage.clear();
    for (const [key, value] of Object.entries(all)) localStorage.setItem(`pocket-arcade:${key}`, value);
  }, stored);
  await arcade.page.reload();
  await (await arcade.loaded()).button("show:games").click();
  await items(arcade).nth(19).scrollIntoViewIfNeeded();
  await arcade.page.locator(".sheet-body").evaluate((list) => list.scrollTo(0, list.scrollHeight));
  await items(arcade).nth(20).waitFor();
  assert.equal(await items(arcade).count(), 21);
});

test("an iframe goes to another game and to Embed without losing its own", async ({ rig }) => {
  const { arcade: framed } = await openArticle(rig, frame(`${rig.base}${LOCAL}`));
  const arcade = framed();
  await play(arcade);
  await arcade.press(...THREE_STONES);
  for (const name of ["menu", "runner"]) await arcade.button(name).click();
  await arcade.until(({ game, phase }) => game === "runner" && phase === "playing");
  for (const name of ["menu", "library:continue"]) await arcade.button(name).click();
  await untilMoves(arcade, "h8 h9 h10");

  for (const name of ["show:more", "show:embed", "embed:html"]) await arcade.button(name).click();
  assert.match(await arcade.scope.locator('[name="embed-code"]').inputValue(), /h8/i);
  await arcade.button("close").click();
  await untilMoves(arcade, "h8 h9 h10");
});

test("a file saved as UTF-16 opens like any other", async ({ rig }) => {
  const arcade = await rig.open(LOCAL);
  for (const name of ["moves", "choose"]) await arcade.button(name).click();
  const buffer = Buffer.from("\ufeff1. h8 i9 2. j8\r\n", "utf16le");
  await arcade.page.locator("input[type=file]").setInputFiles({ name: "game.txt", mimeType: "text/plain", buffer });
  await untilMoves(arcade, "h8 i9 j8");
});

test("a browser that forgets an iframe's storage says so at the first game, and in My games", async ({ rig }) => {
  const init = () => Object.defineProperty(navigator, "vendor", { value: "Apple Computer, Inc." });
  const { arcade } = await openArticle(rig, frame(`${rig.base}${LOCAL}`), { init });
  await play(arcade());
  await arcade().press(...THREE_STONES);
  await arcade().scope.locator(".toast", { hasText: "This browser forgets" }).waitFor();
  await openMyGames(arcade());
  await arcade().scope.locator(".sheet").getByText("This browser forgets").waitFor();
});
