import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import { PHONE, test } from "./support/browser.mjs";

const FRAME = { ...PHONE, viewport: { width: 358, height: 480 } };
const SIDEWAYS = { ...PHONE, viewport: { width: 667, height: 375 } };
const PRACTICE = "?game=blocks&mode=practice&queue=TTT&touch=buttons";

const pressed = (arcade) =>
  arcade.page.locator("[data-pressed]").evaluateAll((all) => all.map(({ dataset }) => dataset.button));

test("one tap on the menu plays each game", async ({ rig }) => {
  for (const game of ["blocks", "runner", "gomoku"]) {
    const arcade = await rig.open("", { device: PHONE });
    await arcade.button(game).tap();
    assert.equal((await arcade.until("playing")).game, game);
  }
});

test("the well does not move between the start card, play, a pause and the end", async ({ rig }) => {
  for (const device of [PHONE, FRAME, SIDEWAYS]) {
    for (const link of ["?game=blocks&touch=buttons", "?game=blocks&mode=sprint&touch=gestures"]) {
      const arcade = await rig.open(link, { device });
      const atStart = await arcade.canvas.boundingBox();
      for (const [phase, reach] of [
        ["playing", () => arcade.press("Enter", "Space")],
        ["paused", () => arcade.press("p")],
        ["over", () => arcade.topOut()],
      ]) {
        await reach();
        await arcade.until(phase);
        assert.deepEqual(await arcade.canvas.boundingBox(), atStart, `${link} when ${phase}`);
      }
      await arcade.page.close();
    }
  }
});

test("a button that is alone on its side takes no more of the width than a full column", async ({ rig }) => {
  const stage = async (mode) => (await rig.open(`?game=blocks&mode=${mode}`, { device: FRAME })).canvas.boundingBox();
  assert.deepEqual(await stage("classic"), await stage("marathon"));
});

test("a thumb that lands beside a button presses it, and one that rolls over to Right turns round", async ({ rig }) => {
  const arcade = await rig.open(PRACTICE, { device: PHONE });
  await arcade.command("start");
  const down = await arcade.button("down").boundingBox();
  await arcade.finger(1, { x: down.x + down.width + 18, y: down.y + down.height });
  assert.deepEqual(await pressed(arcade), ["down"]);
  await arcade.lift(1);

  await arcade.finger(1, await arcade.centre(arcade.button("left")));
  await arcade.finger(1, await arcade.centre(arcade.button("right")));
  await expect.poll(() => pressed(arcade)).toEqual(["right"]);
  await arcade.until(({ detail }) => detail.piece.cells.some(([x]) => x === 9));
});

test("a button that was dragged works in its new place after a reload, and only upright", async ({ rig }) => {
  const arcade = await rig.open(PRACTICE, { device: PHONE });
  for (const name of ["show:more", "show:settings", "show:pad"]) await arcade.button(name).click();
  const from = await arcade.centre(arcade.button("drop"));
  const to = { x: from.x - 10, y: from.y - 300 };
  await arcade.swipe(from, to.x - from.x, to.y - from.y);
  await expect(arcade.button("drop")).toHaveClass(/moved/);
  assert.equal((await arcade.state()).detail.pieces, 0);

  await arcade.page.reload();
  await arcade.command("start");
  const now = await arcade.centre(arcade.button("drop"));
  assert.ok(Math.hypot(now.x - to.x, now.y - to.y) < 2, JSON.stringify([now, to]));
  await arcade.tap(to);
  await arcade.until(({ detail }) => detail.pieces === 1);
  await arcade.page.setViewportSize(SIDEWAYS.viewport);
  await expect(arcade.button("drop")).not.toHaveClass(/moved/);
});

test("Gomoku's board has 300 px in a small frame in every mode, and stays put at the end", async ({ rig }) => {
  const opening = "local&rule=renju&opening=taraguchi10&clock=600&moves=h8h9h6h10";
  const analysed = "review&moves=h8i9a1h9a3j9";
  const modes = ["computer", "local&clock=60", opening, "lessons&lesson=five", "puzzle", "review&moves=h8i9", analysed];
  for (const mode of modes) {
    const arcade = await rig.open(`?game=gomoku&mode=${mode}`, { device: FRAME });
    if (mode === analysed) {
      await arcade.button("line").click();
      await arcade.scope.locator(".comment").waitFor();
    }
    const { width, height } = await arcade.canvas.boundingBox();
    assert.ok(Math.min(width, height) >= 304, `${mode}: ${width} by ${height}`);
    await arcade.page.close();
  }
  const arcade = await rig.open("?game=gomoku&mode=local&moves=h8a1i8a2j8a3k8a4", { device: FRAME });
  const before = await arcade.canvas.boundingBox();
  await arcade.press(...Array(4).fill("ArrowRight"), "Enter");
  await arcade.until("over");
  assert.deepEqual(await arcade.canvas.boundingBox(), before);
});
