import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import { poll } from "./support/arcade.mjs";
import { DESKTOP, PHONE, test } from "./support/browser.mjs";

const KEYS = { left: "ArrowLeft", right: "ArrowRight", down: "ArrowDown", drop: "Space", cw: "ArrowUp", hold: "c" };
/** The slowest repeat, so that a tap stays a tap on a busy machine. */
const TAPS = "delay=60";

/** The dark well's place on a light page, from the longest dark run of any row. A rim that has turned red counts. */
function findWell({ width, height, at }) {
  const isDark = (x, y) => Math.min(...at(x, y)) < 110;
  const well = { left: 0, width: 0 };
  for (let y = 0; y < height - 1; y++) {
    for (let x = 0, run = 0; x < width - 1; x++) {
      run = isDark(x, y) ? run + 1 : 0;
      if (run > well.width) Object.assign(well, { left: x - run + 1, width: run });
      if (run > 100) well.bottom = y + 1;
    }
  }
  return well;
}

/** The middle of a cell. The rim is a quarter of a cell, or near it. */
function cellAt(well, columns, column, row) {
  const pitch = well.width / (columns + 0.45);
  return { x: well.left + (column + 0.72) * pitch, y: well.bottom - (row + 0.72) * pitch };
}

/** Checks every cell of the canvas against the state, which must be standing still. */
async function assertCanvasShowsState(arcade) {
  const { board, piece } = (await arcade.state()).detail;
  const expected = board.map((line) => [...line].map((cell) => (cell === "." ? "." : "#")));
  for (const [column, row] of piece?.cells ?? []) if (row < board.length) expected.at(-1 - row)[column] = "#";
  const wanted = expected.map((line) => line.join("")).join("\n");
  assert.match(wanted, /#/);
  const shown = async () => {
    const pixels = await arcade.pixels();
    const well = findWell(pixels);
    const read = (column, index) => {
      const { x, y } = cellAt(well, board[0].length, column, board.length - 1 - index);
      return Math.max(...pixels.at(x, y)) > 125 ? "#" : ".";
    };
    return board.map((line, index) => [...line].map((_, column) => read(column, index)).join("")).join("\n");
  };
  await poll(shown).toBe(wanted);
}

const leftmost = ({ detail }) => Math.min(...detail.piece.cells.map(([column]) => column));

for (const [name, device] of Object.entries({ keys: DESKTOP, touch: PHONE })) {
  const open = async (rig, query) => {
    const arcade = await rig.open(`?game=blocks&theme=light&${TAPS}&${query}`, { device });
    const press = async (...buttons) => {
      for (const button of buttons) {
        await (device.hasTouch ? arcade.tap(await arcade.centre(arcade.button(button))) : arcade.press(KEYS[button]));
      }
    };
    await press("left");
    await arcade.until("playing");
    // The clock stands still, because a press that came long after the end would start the next game.
    const pressUntilOver = async (button) => {
      await arcade.stopClock();
      while ((await arcade.state()).phase !== "over") {
        await press(button);
        await arcade.page.clock.fastForward(50);
      }
      await arcade.page.clock.resume();
    };
    return { arcade, press, pressUntilOver };
  };

  test(`marathon is played to its end by ${name} @clock @pixels`, async ({ rig }) => {
    const { arcade, press, pressUntilOver } = await open(rig, "seed=7");
    const first = (await arcade.state()).detail.piece.kind;
    await press("hold", "left", "left", "left", "drop", "cw", "right", "right", "drop", "down", "down", "down");
    const { detail, score } = await arcade.command("pause");
    assert.deepEqual([detail.hold, detail.pieces, detail.next.length], [first, 2, 5]);
    await arcade.scope.locator(".labels", { hasText: `Score${score}Lines0` }).waitFor();
    await assertCanvasShowsState(arcade);

    await arcade.command("resume");
    await pressUntilOver("drop");
    await arcade.scope.locator(".card.over").waitFor();
    // The end card leaves a phone's well too small for `cellAt` to find its rows.
    await arcade.page.setViewportSize(DESKTOP.viewport);
    await assertCanvasShowsState(arcade);
  });

  test(`classic is played to its end by ${name} @clock @pixels`, async ({ rig }) => {
    const { arcade, press, pressUntilOver } = await open(rig, "mode=classic&rows=8&seed=3");
    const before = leftmost(await arcade.state());
    await press("right");
    assert.equal(leftmost(await arcade.state()), before + 1);
    await press("cw");
    await pressUntilOver("down");
    await assertCanvasShowsState(arcade);
  });
}

test("a held button repeats to the wall while another finger turns the piece @clock", async ({ rig }) => {
  const arcade = await rig.open("?game=blocks&mode=practice&queue=i", { device: PHONE });
  await arcade.finger(1, await arcade.centre(arcade.button("left")));
  await arcade.until((state) => leftmost(state) === 0);
  await arcade.tap(await arcade.centre(arcade.button("cw")));
  await arcade.until(({ detail }) => detail.piece.cells.every(([column]) => column === 0));
  await arcade.lift(1);
  await arcade.press("ArrowRight");
  await arcade.page.clock.runFor(300);
  assert.ok(leftmost(await arcade.state()) >= 1);
});

test("a finger on the board drags, turns and flicks a piece into a named clear", async ({ rig }) => {
  const board = "xxxxxxxxx./".repeat(4);
  const arcade = await rig.open(`?game=blocks&mode=practice&board=${board}.xxxxxxxxx&queue=i`, { device: PHONE });
  const swipe = (right, down) => arcade.swipe({ x: 60, y: 200 }, right, down);
  await arcade.tap({ x: 150, y: 300 });
  await swipe(200, 0);
  await arcade.until((state) => leftmost(state) === 9);
  await swipe(0, 160);
  await arcade.until(({ detail }) => detail.lines === 4);
  await expect(arcade.spoken).toContainText("Quad");
  await arcade.scope.locator(".labels", { hasText: "Quad+800" }).waitFor();
});

test("a board drawn in the editor opens from its link, and a piece can be taken back @pixels", async ({ rig }) => {
  const arcade = await rig.open("?game=blocks&mode=practice&theme=light&queue=o");
  await arcade.button("edit").click();
  const [well, box] = [findWell(await arcade.pixels()), await arcade.canvas.boundingBox()];
  const moveTo = (column) => {
    const { x, y } = cellAt(well, 10, column, 0);
    return arcade.page.mouse.move(box.x + x, box.y + y);
  };
  await moveTo(0);
  await arcade.page.mouse.down();
  await moveTo(6);
  await arcade.page.mouse.up();
  await arcade.button("done").click();
  const queue = arcade.scope.locator('input[name="queue"]');
  assert.match(await queue.inputValue(), /^O[A-Z]{5}$/);
  await queue.fill("j, l");
  await queue.blur();
  const link = await arcade.scope.locator('input[name="position"]').inputValue();
  await arcade.button("play").click();

  for (const opened of [arcade, await rig.open(link)]) {
    await opened.until(({ detail }) => detail.board.at(-1) === "xxxxxxx..." && detail.piece.kind === "J");
  }
  await arcade.page.bringToFront();
  await arcade.press("Space");
  await arcade.until(({ detail }) => detail.pieces === 1);
  await assertCanvasShowsState(arcade);
  await arcade.button("undo").click();
  await arcade.until(({ detail }) => detail.pieces === 0);
});
