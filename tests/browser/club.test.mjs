// Gomoku's opening rules, clocks, deep analysis and rare files.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { poll } from "./support/arcade.mjs";
import { frame, openArticle, play } from "./support/article.mjs";
import { test } from "./support/browser.mjs";
import { keyboardPlayer, untilMoves, untilStatus } from "./support/gomoku.mjs";

const comment = (arcade, hasText) => arcade.scope.locator(".comment", { hasText });

async function choose(arcade, name, bytes) {
  await arcade.page.locator("input[type=file]").setInputFiles({ name, mimeType: "", buffer: Buffer.from(bytes) });
}

test("in an iframe the computer opens Swap2 on the clock, and the player takes a colour", async ({ rig }) => {
  const { arcade } = await openArticle(rig, frame(`${rig.base}?game=gomoku&opening=swap2&side=white&clock=90`));
  const game = arcade();
  await play(game);
  await comment(game, "You: take Black").waitFor();
  await game.button("take_black").click();
  const { detail } = await game.until(({ detail }) => detail.moves.length === 4);
  assert.deepEqual([detail.opening.step, detail.opening.black], ["done", "second"]);
  await game.until((later) => later.detail.clocks.black < detail.clocks.black - 1000);
});

test("a refused opening rule leaves the form as it was, and an accepted one opens its game", async ({ rig }) => {
  const arcade = await rig.open("?game=gomoku");
  for (const name of ["show:more", "show:settings", "show:advanced"]) await arcade.button(name).click();
  const field = arcade.page.getByLabel("Opening rule");
  await field.selectOption("taraguchi10");
  await arcade.page.locator(".toast", { hasText: "played under Renju" }).waitFor();
  assert.equal(await field.inputValue(), "free");
  await field.selectOption("swap2");
  await arcade.until(({ detail }) => detail?.opening?.step === "place");
});

test("analysis in an iframe deepens, and finds a forced win", async ({ rig }) => {
  const link = "?game=gomoku&mode=review&moves=h8a1i8o1j9a15j10o15&at=2";
  const game = (await openArticle(rig, frame(rig.base + link))).arcade();
  await play(game);
  await game.button("line").click();
  const depth = async () => Number((await comment(game, /depth \d/).textContent()).match(/depth (\d+)/)[1]);
  const first = await depth();
  await poll(depth).toBeGreaterThan(first);
  await game.command("seek", { to: 8 });
  await game.button("win").click();
  await comment(game, "Black wins by threats: 1.").waitFor();
});

test("a library opens with its comments, a database is searched, and an archive is named", async ({ rig }) => {
  const arcade = await rig.open("?game=gomoku&mode=review&engine=0");
  await arcade.button("choose").click();
  await choose(arcade, "games.lib", "PK\x03\x04\0");
  await arcade.page.locator(".toast", { hasText: "This is a ZIP file" }).waitFor();
  await choose(arcade, "games.rif", readFileSync("tests/data/database.rif"));
  await arcade.page.getByLabel("Players, event").fill("winter");
  await arcade.press("Enter");
  await arcade.page.getByText("1 of the file’s 3 games match.").waitFor();
  await arcade.button("pick").click();
  await untilMoves(arcade, "h8 h9 a1");

  await arcade.button("moves").click();
  await arcade.button("choose").click();
  const header = [0xff, ...Buffer.from("RenLib"), 0xff, 3, 4, ...Array(10).fill(0xff)];
  await choose(arcade, "no-extension", [...header, 0x78, 0, 0x69, 0x48, ...Buffer.from("Well played\0")]);
  await untilMoves(arcade, "h8 i9");
  await comment(arcade, "Well played").waitFor();
});

test("a defence is solved in an iframe, and raises the rating", async ({ rig }) => {
  const [answer] = readFileSync("assets/gomoku/data/puzzles.txt", "utf8").split("\n")[268 - 1].split(" ").slice(-1);
  const game = (await openArticle(rig, frame(`${rig.base}?game=gomoku&mode=puzzle&puzzle=268`))).arcade();
  await play(game);
  await untilStatus(game, "find the only defence");
  await keyboardPlayer(game)(answer);
  await game.scope.locator(".card", { hasText: /Your rating\s*59\d/ }).waitFor();
});

const SHORT_LABELS = readFileSync("tests/data/files/lib-short-labels.lib");
const label = (arcade, text) => arcade.scope.locator(".labels span", { hasText: text });

async function drop(arcade, name, bytes) {
  await arcade.scope.locator("body").evaluate(
    (body, [name, bytes]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
      body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [name, [...bytes]],
  );
}

test("a file dropped on another game opens in its own, with its guessed encoding named and open to change", async ({
  rig,
}) => {
  const arcade = await rig.open("?game=runner");
  const note = arcade.page.locator("#encoding-note");
  await drop(arcade, "labels.lib", SHORT_LABELS);
  await arcade.until(({ game, mode }) => game === "gomoku" && mode === "review");
  await untilMoves(arcade, "h8 h9 i9 g7");
  await note.getByText("which is a guess").waitFor();
  await note.getByLabel("Encoding").selectOption("GBK");
  await note.getByText("was read as GBK.").waitFor();
  await arcade.command("seek", { to: 2 });
  await label(arcade, "疏星").waitFor();

  await drop(arcade, "plain.sgf", Buffer.from("(;B[aa])"));
  await untilMoves(arcade, "a15");
  assert.equal(await note.count(), 0);
});

test("on a Chinese page short labels are read as Chinese", async ({ rig }) => {
  const arcade = await rig.open("?lang=zh");
  await drop(arcade, "labels.lib", SHORT_LABELS);
  await arcade.until(({ game, mode }) => game === "gomoku" && mode === "review");
  await untilMoves(arcade, "h8 h9 i9 g7");
  await arcade.command("seek", { to: 2 });
  await label(arcade, "疏星").waitFor();
  await arcade.page.locator("#encoding-note").getByRole("button").click();
  assert.equal(await arcade.page.locator("#encoding-note").count(), 0);
});

test("a figure of a file says that its encoding is a guess, unless its author has named it", async ({ rig }) => {
  const file = `base64=${encodeURIComponent(SHORT_LABELS.toString("base64"))}&file=labels.lib&at=2`;
  const figureOf = async (query) => (await openArticle(rig, frame(`${rig.base}?${query}#${file}`))).arcade().scope;
  const guessed = await figureOf("game=gomoku");
  await guessed.getByLabel("Encoding").selectOption("GBK");
  await guessed.locator("svg", { hasText: "疏星" }).waitFor();
  await guessed.getByText("was read as GBK.").waitFor();

  const named = await figureOf("game=gomoku&encoding=gbk");
  await named.locator("svg", { hasText: "疏星" }).waitFor();
  assert.equal(await named.locator("#encoding-note").count(), 0);
});
