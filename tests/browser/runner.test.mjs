import assert from "node:assert/strict";
import { retry } from "./support/arcade.mjs";
import { DESKTOP, PHONE, test } from "./support/browser.mjs";

const DINOSAUR_SKIN = [0x36, 0xbf, 0xa6];
const CACTUS_FLESH = [0x58, 0xa8, 0x3e];

/** The extent of `colour` on a canvas that the field spans, in field pixels. */
function boxOf({ png }, colour) {
  const box = { left: Infinity, right: -Infinity, bottom: -Infinity };
  const scale = png.width / 600;
  for (let pixel = 0; pixel < png.width * png.height; pixel++) {
    if (colour.some((value, channel) => Math.abs(png.data[pixel * 4 + channel] - value) > 2)) continue;
    const x = (pixel % png.width) / scale;
    Object.assign(box, {
      left: Math.min(box.left, x),
      right: Math.max(box.right, x),
      bottom: pixel / png.width / scale,
    });
  }
  return box;
}

/** Checks that the dinosaur and a cactus are drawn where the state, which must be standing still, puts them. */
async function assertCanvasShowsState(arcade) {
  const { player, obstacles } = (await arcade.state()).detail;
  const [cactus] = obstacles;
  await retry(async () => {
    const pixels = await arcade.pixels();
    const [skin, flesh] = [boxOf(pixels, DINOSAUR_SKIN), boxOf(pixels, CACTUS_FLESH)];
    const errors = [
      skin.left - player.x,
      skin.right - (player.x + player.w),
      flesh.left - cactus.x,
      skin.bottom - flesh.bottom - (player.y + player.h - (cactus.y + cactus.h)),
    ];
    // The outline and the highlights lie outside these colours.
    assert.ok(
      errors.every((error) => Math.abs(error) <= 7),
      `The canvas is off by ${errors}`,
    );
  });
}

/** An upright phone draws the field in perspective, which `crates/runner/tests/runner/look.rs` checks. */
const TABLET = { ...PHONE, ...DESKTOP, deviceScaleFactor: 1 };

for (const [name, device] of Object.entries({ keys: DESKTOP, touch: TABLET })) {
  const open = async (rig, query) => {
    const arcade = await rig.open(`?game=runner&theme=light&${query}`, { device });
    const hold = async (button, key) => {
      if (!device.hasTouch) return arcade.page.keyboard.down(key);
      await arcade.finger(0, button ? await arcade.centre(arcade.button(button)) : { x: 200, y: 90 });
    };
    const release = (key) => (device.hasTouch ? arcade.lift(0) : arcade.page.keyboard.up(key));
    await arcade.stopClock();
    await hold("jump", "Space");
    await release("Space");
    await arcade.until("playing");
    return { arcade, hold, release };
  };

  test(`endless is ducked, jumped and crashed by ${name} @clock @pixels`, async ({ rig }) => {
    const { arcade, hold, release } = await open(rig, "slow=1&seed=5");
    await hold("duck", "ArrowDown");
    await arcade.runUntil(({ detail }) => detail.player.h === 30);
    await release("ArrowDown");

    await arcade.runUntil(({ detail }) => detail.obstacles[0]?.x <= 240);
    while ((await arcade.state()).detail.obstacles[0].x > 205) await arcade.page.clock.runFor(16);
    // A running game is drawn between two ticks, and a paused one exactly at its state.
    await arcade.command("pause");
    await arcade.page.clock.runFor(16);
    await assertCanvasShowsState(arcade);
    await arcade.command("resume");
    await hold("jump", "Space");
    await arcade.runUntil("over");
    await release("Space");
    await arcade.scope.getByText("Obstacles passed").waitFor();
    assert.match(await arcade.scope.locator(".card").textContent(), /Obstacles passed1Jumps1/);
  });

  test(`classic ends in a crash that the canvas shows, by ${name} @clock @pixels`, async ({ rig }) => {
    const { arcade, hold, release } = await open(rig, "mode=classic&seed=1");
    // A touch on the canvas just after the start is the second half of a double tap, and no jump.
    await arcade.runUntil(({ tick }) => tick > 30);
    await hold(null, "ArrowUp");
    await release("ArrowUp");
    const { detail, score } = await arcade.runUntil("over");
    assert.ok(score > 0 && detail.obstacles[0].x < detail.player.x + detail.player.w);
    // The crash shakes the picture for a moment.
    await arcade.page.clock.resume();
    await assertCanvasShowsState(arcade);
    assert.match(await arcade.scope.locator(".card").textContent(), /Jumps1/);
  });
}

test("a runner who loses the focus in mid-jump comes down on resuming @clock", async ({ rig }) => {
  const arcade = await rig.open("?game=runner&slow=1");
  await arcade.stopClock();
  await arcade.command("start");
  await arcade.page.keyboard.down("Space");
  await arcade.page.clock.runFor(50);
  await arcade.page.evaluate(() => dispatchEvent(new Event("blur")));
  const { detail } = await arcade.until("paused");
  assert.ok(detail.player.y < 128, "in the air");
  await arcade.command("resume");
  await arcade.runUntil((state) => state.phase === "playing" && state.detail.player.y === 128);
});
