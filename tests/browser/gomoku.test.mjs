import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { expect } from "@playwright/test";
import { poll, retry } from "./support/arcade.mjs";
import { frame, openArticle, play, scrolledAtRest, untilRouted } from "./support/article.mjs";
import { DESKTOP, PHONE, test } from "./support/browser.mjs";
import { assertShown, findBoard, keyboardPlayer, untilMoves, untilStatus } from "./support/gomoku.mjs";

const WIN = ["h8", "h9", "i8", "i9", "j8", "j9", "k8", "k9", "l8"];

async function assertBlackWon(arcade) {
  const { detail } = await arcade.until("over");
  assert.deepEqual([detail.winner, detail.line], ["black", ["h8", "i8", "j8", "k8", "l8"]]);
  // The win's motion ends, and the board makes room for the card.
  await retry(async () => assertShown(arcade, await findBoard(arcade)));
}

test("two players finish a game by keyboard, and it is all announced @pixels", async ({ rig }) => {
  const arcade = await rig.open("?game=gomoku&mode=local");
  const [board, play] = [await findBoard(arcade), keyboardPlayer(arcade)];
  const shown = () => Promise.all(["start", "resign"].map((name) => arcade.button(name).isVisible()));
  assert.deepEqual([board.columns.length, board.rows.length, await shown()], [15, 15, [true, false]]);
  await play(WIN[0]);
  await arcade.until("playing");
  assert.deepEqual(await shown(), [false, true]);
  await arcade.press("ArrowUp", "ArrowDown");
  await expect(arcade.spoken).toContainText("h8, Black");
  for (const name of WIN.slice(1)) await play(name);
  await expect(arcade.spoken).toContainText(/Black plays l8.*Black wins/s);
  await play("l8");
  await arcade.page.mouse.click(...Object.values(board.onPage("a1")));
  await assertBlackWon(arcade);
  assert.deepEqual(await shown(), [false, false]);
  await arcade.button("restart").click();
  await arcade.until(({ phase, detail }) => phase === "playing" && !detail.moves.length);
  await arcade.button("resign").click();
  assert.equal((await arcade.until("over")).detail.winner, "white");
});

test("on a phone the first tap previews and the second places, to the end of a game @pixels", async ({ rig }) => {
  const arcade = await rig.open("?game=gomoku&mode=local", { device: PHONE });
  const board = await findBoard(arcade);
  for (const [index, name] of WIN.entries()) {
    await arcade.tap(board.onPage(name));
    await untilStatus(arcade, "Tap it again");
    assert.equal((await arcade.state()).detail.moves.length, index);
    await arcade.tap(board.onPage(name));
    await untilMoves(arcade, WIN.slice(0, index + 1).join(" "));
  }
  await assertBlackWon(arcade);
});

test("on a phone one touch slides to a crossing and places a stone there @pixels", async ({ rig }) => {
  const arcade = await rig.open("?game=gomoku&mode=local", { device: PHONE });
  const board = await findBoard(arcade);
  for (const name of ["h8", "h9", "h11", "i12"]) await arcade.finger(1, board.onPage(name));
  await untilStatus(arcade, "Lift to place the stone on i12");
  await arcade.lift(1);
  await untilMoves(arcade, "i12");
});

test("in an article a finger that has rested aims the loupe, and does not scroll", async ({ rig }) => {
  const game = frame(`${rig.base}?game=gomoku&mode=local`, 'width="358" height="480"');
  const { page, arcade } = await openArticle(rig, game, { device: PHONE });
  const framed = arcade();
  await play(framed, "tap");
  await untilRouted(framed);
  const { x, y } = await framed.centre(framed.canvas);
  await framed.finger(1, { x, y });
  await untilStatus(framed, "Lift to place the stone on h8");
  for (let step = 1; step <= 6; step += 1) await framed.finger(1, { x, y: y - step * 11 });
  await framed.lift(1);
  await untilMoves(framed, "h11");
  assert.equal(await scrolledAtRest(page), 0);
});

test("size, colours and the hit radius follow the link, and stones are round @clock @pixels", async ({ rig }) => {
  const device = { ...DESKTOP, reducedMotion: "reduce" };
  const arcade = await rig.open("?game=gomoku&mode=local&size=9&black=00f&hit_radius=0.2", { device });
  const board = await findBoard(arcade);
  assert.deepEqual([board.columns.length, board.rows.length], [9, 9]);
  for (const [name, aside] of Object.entries({ b2: 0.3, e5: 0.1 })) {
    await arcade.page.mouse.click(board.onPage(name).x + aside * board.spacing, board.onPage(name).y);
  }
  await untilMoves(arcade, "e5");
  await arcade.page.clock.runFor(200);
  const { at } = await arcade.pixels();
  for (let degrees = 0; degrees < 360; degrees += 5) {
    const [inside, outside] = [0.42, 0.5].map((radius) => {
      const [angle, { x, y }] = [(degrees * Math.PI) / 180, board.at("e5")];
      const [red, , blue] = at(
        x + Math.cos(angle) * radius * board.spacing,
        y + Math.sin(angle) * radius * board.spacing,
      );
      return blue > red;
    });
    assert.ok(inside && !outside, `the edge at ${degrees}°`);
  }
});

test("the computer answers, is recorded, gives hints, and wins against idle play", async ({ rig }) => {
  const arcade = await rig.open("?game=gomoku&level=3&side=white&seed=1");
  const play = keyboardPlayer(arcade);
  const ownTurn = (moves) => arcade.until(({ detail }) => detail.moves.length === moves || detail.winner);
  await arcade.button("start").click();
  await ownTurn(1);
  await arcade.button("hint").click();
  await untilStatus(arcade, /Try [a-o]\d+/);
  await play("a1");
  await ownTurn(3);
  await arcade.button("undo").click();
  let state = await ownTurn(1);
  for (const name of ["a1", "a3", "a5", "a7", "a9", "a11", "a13", "a15"]) {
    if (state.detail.winner) break;
    await play(name);
    state = await ownTurn(state.detail.moves.length + 2);
  }
  assert.equal(state.detail.winner, "black");
  const replay = await rig.open(`#r=${state.record}`);
  await replay.until(({ digest }) => digest === state.digest);
});

test("a puzzle is solved by following hints, and stays marked", async ({ rig }) => {
  const context = await rig.context();
  const arcade = await rig.open("?game=gomoku&mode=puzzle", { context });
  const play = keyboardPlayer(arcade);
  for (let state = await arcade.state(); !state.detail.winner; ) {
    await arcade.press("KeyH");
    await untilStatus(arcade, /Try [a-o]\d+/);
    await play((await arcade.page.locator(".status").textContent()).split(/[ ,]/)[1]);
    const moves = state.detail.moves.length + 2;
    state = await arcade.until(({ detail }) => detail.moves.length === moves || detail.winner);
  }
  await untilStatus(arcade, "Solved!");
  await arcade.page.goto(`${rig.base}?mode=puzzle&game=gomoku`);
  await arcade.page.getByRole("button", { name: "1 ✓" }).waitFor();
  await arcade.page.getByRole("dialog").getByRole("button", { name: "Next" }).click();
  // The hints lost a newcomer their first attempt, so the next is an easy one.
  assert.match(arcade.page.url(), /puzzle=412$/);
});

test("a game is typed, imported, reviewed, exported and played on", async ({ rig }) => {
  const arcade = await rig.open("?game=gomoku&mode=local");
  const { page } = arcade;
  await arcade.button("moves").click();
  await page.getByLabel("Type a move").fill("C3");
  await arcade.press("Enter");
  await page.getByText("Black: c3").waitFor();
  await page.getByRole("button", { name: "Open a game" }).click();
  await page.getByLabel("Paste moves").fill("h8 i9 <b>");
  await arcade.press("Enter");
  await page.locator(".toast", { hasText: "Move 3" }).waitFor();
  await untilMoves(arcade, "c3");
  assert.equal(await page.getByLabel("Paste moves").inputValue(), "h8 i9 <b>");

  const buffer = Buffer.from("(;GM[4]SZ[15];B[hh];W[ao];B[ih];W[am];B[jh];W[ak];B[kh];W[gh];B[lh])");
  await page.locator("input[type=file]").setInputFiles({ name: "game.sgf", mimeType: "text/plain", buffer });
  await untilStatus(arcade, /Black wins · decided at move [246]/);
  await arcade.press("Home", "Period", "Period");
  await untilMoves(arcade, "h8 a1");
  await arcade.button("moves").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "Text" }).click(),
  ]);
  assert.equal(await readFile(await download.path(), "utf8"), "h8 a1 i8 a3 j8 a5 k8 g8 l8\n");
  await arcade.press("Escape");
  await arcade.button("play_on").click();
  await page.getByRole("button", { name: "Take Black" }).click();
  await arcade.until(({ mode, detail }) => mode === "computer" && detail.moves.join() === "h8,a1");
});

const study = (mode, sgf, more = "") => `?game=gomoku&mode=${mode}${more}#sgf=${encodeURIComponent(sgf)}`;

test("a study is annotated by mouse, and the work survives a reload and is saved", async ({ rig }) => {
  const arcade = await rig.open("?game=gomoku&mode=review&engine=0&moves=h8i9");
  const { page } = arcade;
  await arcade.button("moves").click();
  await arcade.button("annotate").click();
  await arcade.button("notes").click();
  await page.getByLabel("About this position").fill("<b>Too far</b>");
  await arcade.press("Enter");
  await page.locator(".comment", { hasText: "<b>Too far</b>" }).waitFor();
  await page.getByLabel("Move or mark").selectOption({ label: "A" });
  const label = (name) => page.locator(".labels span").getByText(name, { exact: true });
  await page.mouse.click((await arcade.centre(label("j"))).x, (await arcade.centre(label("6"))).y);
  await label("A").waitFor();

  await page.reload();
  await label("A").waitFor();
  await arcade.button("moves").click();
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: "SGF" }).click(),
  ]);
  assert.match(await readFile(await download.path(), "utf8"), /;W\[ig\]LB\[jj:A\]C\[<b>Too far<\/b>\]\)/);
});

test("in a small iframe a long comment scrolls clear of the board, and annotating loads the tools", async ({ rig }) => {
  const fetched = [];
  const base = await rig.serve({}, { onRequest: ({ url }) => fetched.push(url) });
  const link = study("review", `(;B[hh];W[ig]C[${"A long comment. ".repeat(40)}The end.])`, "&engine=0");
  const arcade = (await openArticle(rig, `<iframe src="${base}${link}" width="358" height="480"></iframe>`)).arcade();
  await play(arcade);
  const [comment, stage] = [".comment p", ".stage"].map((selector) => arcade.scope.locator(selector));
  // Within the frame, since the article may scroll.
  const box = (part) => part.evaluate((element) => element.getBoundingClientRect().toJSON());
  const [words, board] = [await box(comment), await box(stage)];
  assert.ok(words.y >= board.y + board.height && words.height >= 36 && board.height >= 300);
  await comment.hover();
  // A wheel that comes before the frame is composited goes to the article, which would move under the next click.
  await arcade.page.evaluate(() => (document.documentElement.style.overflow = "hidden"));
  await poll(async () => {
    await arcade.page.mouse.wheel(0, 2000);
    return comment.evaluate((element) => element.scrollTop + element.clientHeight >= element.scrollHeight - 1);
  }).toBe(true);
  await arcade.button("back").click();
  await untilMoves(arcade, "h8");
  assert.deepEqual(await box(stage), board);

  await arcade.button("moves").click();
  await arcade.button("annotate").click();
  await arcade.button("notes").waitFor();
  await untilMoves(arcade, "h8");
  assert.ok(fetched.some((path) => path.includes(".wasm")) && !fetched.some((path) => path.includes("gomoku-engine")));
});

test("a lesson refutes a mistake in its author's words, shows the solution and is solved", async ({ rig }) => {
  const sgf = "(;AB[hh][ih][jh]PL[B](;B[kh];W[lh];B[gh]C[Five])(;B[ii]BM[1];W[kh]C[Blocked]))";
  const arcade = await rig.open(study("puzzle", sgf));
  const place = keyboardPlayer(arcade);
  await arcade.until(({ detail }) => detail.goal === "open");
  await place("i7");
  await arcade.until(({ detail }) => detail.goal === "failed" && detail.comment === "Blocked");
  await arcade.button("solution").click();
  await untilStatus(arcade, "Solution: k8 l8 g8");
  await place("k8");
  await untilMoves(arcade, "k8 l8");
  await place("g8");
  await arcade.until(({ detail }) => detail.goal === "solved");
  await untilStatus(arcade, "Solved!");
});

test("a typed comment outlives Escape, a press beside its sheet and a reload", async ({ rig }) => {
  const arcade = await rig.open("?game=gomoku&mode=review&engine=0&moves=h8i9");
  const field = arcade.scope.locator('textarea[name="comment"]');
  await arcade.button("moves").click();
  await arcade.button("annotate").click();
  const ways = [() => arcade.press("Escape"), () => arcade.page.mouse.click(2, 2), () => arcade.page.reload()];
  let comment = "";
  for (const [index, leave] of ways.entries()) {
    await arcade.button("notes").click();
    await field.press("Control+Home");
    await field.pressSequentially(`way ${index};`);
    comment = `way ${index};${comment}`;
    await leave();
    await arcade.until(({ detail }) => detail?.comment === comment);
  }
});
