import assert from "node:assert/strict";
import { poll } from "./support/arcade.mjs";
import { PHONE, test } from "./support/browser.mjs";

const column = ({ detail }) => Math.min(...detail.piece.cells.map(([x]) => x));
const pressed = (arcade) =>
  arcade.page.locator("[data-pressed]").evaluateAll((all) => all.map(({ dataset }) => dataset.button));

async function practice(rig) {
  const arcade = await rig.open("?game=blocks&mode=practice&queue=TTT", { device: PHONE });
  await arcade.command("start");
  return arcade;
}

test("a held button repeats while another finger presses, and both show as pressed", async ({ rig }) => {
  const arcade = await practice(rig);
  await arcade.finger(1, await arcade.centre(arcade.button("left")));
  await arcade.until((state) => column(state) === 0);
  await arcade.finger(2, await arcade.centre(arcade.button("cw")));
  assert.deepEqual(await pressed(arcade), ["left", "cw"]);
  await arcade.until(({ detail }) => new Set(detail.piece.cells.map(([, y]) => y)).size === 3);
  await arcade.lift(2);
  assert.deepEqual(await pressed(arcade), ["left"]);
});

test("no button sticks after a cancelled touch, or a finger that slid off, and sliding presses nothing @clock", async ({
  rig,
}) => {
  const arcade = await practice(rig);
  const [left, drop] = await Promise.all(["left", "drop"].map((name) => arcade.centre(arcade.button(name))));
  for (const letGo of [() => arcade.cancelTouches(), () => arcade.finger(1, drop).then(() => arcade.lift(1))]) {
    await arcade.finger(1, left);
    await letGo();
    assert.deepEqual(await pressed(arcade), []);
    assert.ok(!/[^.]/.test((await arcade.state()).detail.board.join("")));
    await arcade.press("ArrowRight", "ArrowRight");
    const moved = column(await arcade.state());
    await arcade.page.clock.runFor(350);
    assert.ok(moved >= 2 && column(await arcade.state()) === moved);
  }
});

test("a gesture may be the first input, and is judged by its own timing on a slow phone", async ({ rig }) => {
  for (const [right, down, worked] of [
    [-120, 0, (state) => column(state) === 0],
    [0, 160, ({ detail }) => detail.pieces === 1],
  ]) {
    const arcade = await rig.open("?game=blocks&mode=practice&queue=TTT", { device: PHONE });
    const session = await arcade.page.context().newCDPSession(arcade.page);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 12 });
    await arcade.swipe({ x: 220, y: 200 }, right, down);
    await arcade.until(worked);
  }
});

test("a stroke in the editor paints every cell that it crosses", async ({ rig }) => {
  const arcade = await rig.open("?game=blocks&mode=practice", { device: PHONE });
  await arcade.button("edit").tap();
  const { x, y } = await arcade.centre(arcade.canvas);
  await arcade.swipe({ x, y: y - 100 }, 0, 200);
  await arcade.button("done").tap();
  const link = new URL(await arcade.page.locator('input[name="position"]').inputValue());
  assert.ok(link.searchParams.get("board").match(/x/g).length >= 7, link.href);
});

test("Pause answers a second finger while the first holds a button", async ({ rig }) => {
  const arcade = await rig.open("?game=blocks", { device: PHONE });
  await arcade.command("start");
  await arcade.finger(1, await arcade.centre(arcade.button("left")));
  await arcade.tap(await arcade.centre(arcade.button("pause")));
  await arcade.until("paused");
  await arcade.lift(1);
  assert.equal((await arcade.state()).phase, "paused");
});

test("a double tap does not zoom, and a long press selects nothing", async ({ rig }) => {
  const arcade = await practice(rig);
  const session = await arcade.page.context().newCDPSession(arcade.page);
  for (const target of [arcade.button("cw"), arcade.page.locator(".labels span").first()]) {
    const point = { ...(await arcade.centre(target)), gestureSourceType: "touch" };
    await session.send("Input.synthesizeTapGesture", { ...point, tapCount: 2 });
    await session.send("Input.synthesizeTapGesture", { ...point, duration: 900 });
  }
  assert.deepEqual(await arcade.page.evaluate(() => [visualViewport.scale, `${getSelection()}`]), [1, ""]);
});

test("the canvas stays sharp when the page is zoomed", async ({ rig }) => {
  const arcade = await rig.open("?game=gomoku");
  const session = await arcade.page.context().newCDPSession(arcade.page);
  await session.send("Emulation.setDeviceMetricsOverride", {
    width: 800,
    height: 560,
    deviceScaleFactor: 1.25,
    mobile: false,
  });
  const isSharp = (canvas) => devicePixelRatio === 1.25 && Math.abs(canvas.width - canvas.clientWidth * 1.25) <= 1;
  await poll(() => arcade.canvas.evaluate(isSharp)).toBe(true);
});
