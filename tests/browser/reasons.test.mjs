// What Gomoku's hints and reviews say and draw, its marks on threats, and Swap1.

import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import { poll } from "./support/arcade.mjs";
import { frame, openArticle, play } from "./support/article.mjs";
import { test } from "./support/browser.mjs";
import { findBoard, keyboardPlayer, untilStatus } from "./support/gomoku.mjs";

/** Gives the colour of the band, if any, beside the midpoint of two neighbours in a row of the board. */
async function bandBetween(arcade, board, left, right) {
  const { at } = await arcade.pixels();
  const [red, green, blue] = at((board.at(left).x + board.at(right).x) / 2, board.at(left).y + board.spacing * 0.35);
  if (blue > red) return "blue";
  return red < 245 ? "none" : green > 200 ? "yellow" : "red";
}

test("a hint says what its move does, aloud too, and draws the line @pixels", async ({ rig }) => {
  const arcade = await rig.open("?game=gomoku&mode=local&moves=h8g8i8n14j8n12k8");
  const board = await findBoard(arcade);
  assert.equal(await bandBetween(arcade, board, "i8", "j8"), "none");
  await arcade.press("KeyH");
  await untilStatus(arcade, "Try l8, which blocks the four");
  await expect(arcade.spoken).toContainText("Try l8, which blocks the four");
  await poll(() => bandBetween(arcade, board, "i8", "j8")).toBe("red");
});

test("threats=1 marks a three and then a four, and a block takes the mark away @pixels", async ({ rig }) => {
  const arcade = await rig.open("?game=gomoku&mode=local&threats=1");
  const [board, place] = [await findBoard(arcade), keyboardPlayer(arcade)];
  for (const [moves, band] of Object.entries({ "h8 h11 i8 j12 j8": "yellow", "g8 k8": "red", l8: "none" })) {
    for (const name of moves.split(" ")) await place(name);
    await poll(() => bandBetween(arcade, board, "h8", "i8")).toBe(band);
  }
});

for (const [lang, played, better] of [
  ["en", "j10, which leaves the open three unblocked", "which blocks the open three"],
  ["zh", "j10（没有挡活三）", "（挡住活三）"],
]) {
  test(`a review explains a mistake in ${lang}, whole and with a labelled graph on every screen`, async ({ rig }) => {
    const arcade = await rig.open(`?game=gomoku&mode=review&moves=h8i7i8g8h9h7g7f9j10i6&at=9&lang=${lang}`);
    await untilStatus(arcade, played);
    await expect(arcade.page.locator(".labels")).toContainText(/Turning point|转折点/);
    for (const [width, height] of [
      [1280, 720],
      [390, 844],
      [568, 280],
      [358, 480],
    ]) {
      await arcade.page.setViewportSize({ width, height });
      await expect(arcade.page.locator(".status p")).toBeInViewport({ ratio: 1 });
      await expect(arcade.button("back")).toBeInViewport({ ratio: 1 });
    }
    await arcade.button("back").click();
    await untilStatus(arcade, better);
    await expect(arcade.spoken).toContainText(better);
  });
}

test("in an iframe the computer places Swap1's first stone, and the player takes it over", async ({ rig }) => {
  const game = (await openArticle(rig, frame(`${rig.base}?game=gomoku&opening=swap1&side=white`))).arcade();
  await play(game);
  await game.scope.locator(".comment", { hasText: "You: take Black, or take White and move." }).waitFor();
  await game.button("take_black").click();
  const { detail } = await game.until(({ detail }) => detail.moves.length === 2);
  assert.deepEqual([detail.opening.step, detail.opening.black, detail.to_move], ["done", "second", "black"]);
});
