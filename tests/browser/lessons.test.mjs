// Blocks' studies, goals and lessons, and Runner's goal.

import assert from "node:assert/strict";
import { decoder, encoder } from "tetris-fumen";
import { poll } from "./support/arcade.mjs";
import { frame, openArticle, untilRouted } from "./support/article.mjs";
import { PHONE, test } from "./support/browser.mjs";

const PAGES = encoder.encode([
  { operation: { type: "I", rotation: "spawn", x: 4, y: 0 }, comment: "<b>Flat</b> & first" },
  { operation: { type: "O", rotation: "spawn", x: 8, y: 0 }, comment: "角" },
]);

const lowest = ({ detail }) => Math.min(...detail.piece.cells.map(([, row]) => row));
const words = (arcade, selector, hasText) => arcade.scope.locator(selector, { hasText }).waitFor();

test("the course is reached from the menu, and remembers a solved lesson in either language", async ({ rig }) => {
  const arcade = await rig.open("");
  await arcade.button("blocks:learn").click();
  await arcade.scope.getByRole("button", { name: "Lessons" }).click();
  await words(arcade, ".status", "Clear a line");
  await arcade.press("Space");
  await words(arcade, ".status", "Solved!");
  await arcade.scope.getByRole("button", { name: "Next" }).click();
  await arcade.until(({ detail }) => detail.lesson === "turn" && detail.goal === "open");

  const later = await rig.open("?game=blocks&mode=lessons&lang=zh", { context: arcade.page.context() });
  await later.scope.getByRole("button", { name: "✓ 第一行" }).waitFor();
});

test("in a small frame a reader misses a T-spin, sees the solution and solves it, and the article hears", async ({
  rig,
}) => {
  const body = frame(`${rig.base}?game=blocks&mode=lessons&lesson=double&delay=60`, 'width="358" height="480"');
  const article = await openArticle(rig, body, { device: PHONE });
  const arcade = article.arcade();
  await arcade.command("start");
  await untilRouted(arcade);
  await arcade.button("drop").tap();
  await arcade.button("solution").tap();
  await words(arcade, ".status", "Solution");
  await arcade.button("restart").tap();
  await arcade.until(({ detail }) => detail.goal === "open");

  await arcade.button("cw").tap();
  // The rows that so small a frame leaves out take no presses.
  for (let press = 0; press < 14; press++) await arcade.button("down").tap();
  await arcade.until((state) => lowest(state) === 0);
  await arcade.button("cw").tap();
  await arcade.button("drop").tap();
  const heard = () => article.page.evaluate(() => events.map(({ event }) => event).join(" "));
  await poll(heard).toMatch(/failed.*solved/);
});

test("a study opens at its page, and is stepped through by key and button with its comments as text", async ({
  rig,
}) => {
  const arcade = await rig.open(`?game=blocks&mode=practice&hold=T#at=2&fumen=${encodeURIComponent(PAGES)}`);
  await words(arcade, ".comment", "角");
  assert.equal((await arcade.state()).detail.board.at(-1), "...IIII...");
  await arcade.press("PageUp");
  await words(arcade, ".comment", "<b>Flat</b> & first");
  assert.equal((await arcade.state()).detail.hold, "T");
  await arcade.button("forward").click();
  await arcade.until(({ step }) => step.at === 2);
});

test("pages made in the editor outlive a reload, and read the same in the reference library", async ({ rig }) => {
  const arcade = await rig.open("?game=blocks&mode=practice&delay=60");
  const field = (name) => arcade.scope.locator(`[name="${name}"]`);
  await arcade.button("edit").click();
  await arcade.button("page").waitFor();
  await arcade.scope.locator(".stage").focus();
  await arcade.press("c", "Space", "ArrowRight", "Space", "ArrowUp", "Space", "ArrowLeft", "Space");
  await arcade.button("page").click();
  await field("piece").check();
  await field("comment").fill("An O, 角");
  await arcade.button("add_page").click();
  await words(arcade, ".status", "Page 2 of 2");

  await arcade.page.reload();
  await arcade.button("done").click();
  await field("queue").fill("ot");
  await field("queue").blur();
  await field("hold").selectOption("S");
  const copied = async () => decoder.decode(await field("fumen").inputValue());
  await poll(async () => (await copied())[0].comment).toBe("#Q=[S](O)T;An O, 角");
  const [first, second] = await copied();
  assert.deepEqual([first.operation.type, second.field.at(1, 1), second.comment], ["O", "O", "#Q=[S](T)"]);

  const opened = await rig.open(await field("position").inputValue());
  const { detail, step } = await opened.state();
  assert.deepEqual([detail.comment, detail.hold, detail.piece.kind, step.last], ["An O, 角", "S", "O", 2]);
});

test("Runner states its goal, and ends when it is reached", async ({ rig }) => {
  const arcade = await rig.open("?game=runner&goal=score:5");
  await words(arcade, ".card", "Reach 5 points");
  await arcade.press("Enter");
  await words(arcade, ".card", "Goal reached!");
  assert.equal((await arcade.state()).detail.goal, "solved");
});

test("the editor's fields keep the caret while they are typed in, and Escape keeps their text", async ({ rig }) => {
  const arcade = await rig.open("?game=blocks&mode=practice&queue=T");
  const field = (name) => arcade.scope.locator(`[name="${name}"]`);
  await arcade.button("edit").click();
  await arcade.button("page").click();
  await field("comment").pressSequentially("Spin it");
  await arcade.press("Escape");
  await words(arcade, ".comment", "Spin it");

  await arcade.button("done").click();
  await field("queue").fill("z");
  await arcade.press("Home", "o", "Space", "i", "Escape");
  await arcade.button("done").click();
  assert.equal(await field("queue").inputValue(), "OIZ");
});
