// Gomoku's course.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { PHONE, test } from "./support/browser.mjs";
import { findBoard, keyboardPlayer, untilStatus } from "./support/gomoku.mjs";

const data = (name) => readFileSync(`assets/gomoku/data/${name}.txt`, "utf8").trim();
const WORDS = data("lesson-words")
  .split(/[\r\n]+/)
  .map((line) => line.split("|"));

/** Gives the first move that works in each position of a lesson. */
function answers(name) {
  const lessons = data("lessons").split("#");
  const positions = lessons.find((lesson) => lesson.split(",")[1] === name).split("=");
  return positions.slice(1).map((position) => position.match(/\n,([a-o]\d+)/)[1]);
}

const untilComment = (arcade, hasText) => arcade.scope.locator(".comment", { hasText }).waitFor();
const press = (arcade, name) => arcade.scope.getByRole("button", { name, exact: true }).click();

test("a newcomer finds the course on the menu, goes wrong, finishes a lesson and sees it marked", async ({ rig }) => {
  const arcade = await rig.open("");
  await arcade.button("gomoku:learn").click();
  await arcade.scope.getByRole("button", { name: "Lessons" }).click();
  await untilComment(arcade, "Five stones in a row win");
  const play = keyboardPlayer(arcade);
  await play("h12");
  await arcade.until(({ detail }) => detail.exercise_goal === "failed");
  await untilComment(arcade, "Too slow");
  await press(arcade, "Try again");
  for (const [index, point] of answers("five").entries()) {
    await untilStatus(arcade, `${index + 1}/3`);
    await play(point);
    await untilComment(arcade, "You win");
    await press(arcade, index < 2 ? "Continue" : "Next");
  }
  await untilStatus(arcade, "Diagonals 1/3");

  const later = await rig.open("?game=gomoku&mode=lessons&lang=zh", { context: arcade.page.context() });
  await later.scope.getByRole("button", { name: "✓ 五子连珠" }).waitFor();
});

test("on a phone a losing move is played out to the five, and a reload keeps the position @pixels", async ({ rig }) => {
  const arcade = await rig.open("?game=gomoku&mode=lessons&lesson=block-three&lang=zh", { device: PHONE });
  const board = await findBoard(arcade);
  const play = async (point) => {
    await arcade.tap(board.onPage(point));
    await arcade.tap(board.onPage(point));
  };
  await play("c3");
  await arcade.until(({ detail }) => detail.line.length === 5 && detail.winner === "black");
  await untilComment(arcade, "对方走成活四");
  await press(arcade, "重试");
  await play(answers("block-three")[0]);
  await press(arcade, "继续");
  await untilStatus(arcade, "挡活三 2/3");
  await arcade.page.reload();
  await untilStatus(arcade, "挡活三 2/3");
});

test("the course's files are fetched only by its mode, and standalone.html holds them", async ({ rig }) => {
  const asked = [];
  const base = await rig.serve({}, { onRequest: ({ url }) => url.includes("lesson") && asked.push(url.split("?")[0]) });
  const fetched = () => asked.filter((path) => path.endsWith(".txt")).length;
  await rig.open(`${base}?game=gomoku&mode=puzzle&puzzle=396`);
  await untilComment(await rig.open(`${base}standalone.html?game=gomoku&mode=lessons&lesson=trap`), "forbidden");
  assert.equal(fetched(), 0);
  await rig.open(`${base}?game=gomoku&mode=lessons`);
  assert.equal(fetched(), 2);
});

/** Runs in the page. Gives the sentences for which the comment has no room. */
function cutOff(sentences) {
  const comment = document.querySelector(".comment p");
  return sentences.filter((sentence) => {
    comment.textContent = sentence;
    return comment.scrollHeight > comment.clientHeight;
  });
}

test("no sentence of the course is cut off in a small frame, in either language", async ({ rig }) => {
  const arcade = await rig.open("?game=gomoku&mode=lessons");
  for (const size of ["568x280", "360x360", "640x360", "358x480", "320x568"]) {
    const [width, height] = size.split("x").map(Number);
    await arcade.page.setViewportSize({ width, height });
    const sentences = WORDS.flatMap(([, ...wordings]) => wordings);
    assert.deepEqual(await arcade.page.evaluate(cutOff, sentences), [], size);
  }
});
