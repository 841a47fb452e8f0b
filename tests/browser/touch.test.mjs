import assert from "node:assert/strict";
import { test } from "node:test";
import { eventually, sleep } from "./support/arcade.mjs";
import { PHONE, useBrowser } from "./support/browser.mjs";

const rig = useBrowser();
const column = ({ detail }) => Math.min(...detail.piece.cells.map(([x]) => x));
const pressed = (arcade) =>
  arcade.page.locator("[data-pressed]").evaluateAll((all) => all.map(({ dataset }) => dataset.button));

async function practice() {
  const arcade = await rig.open("?game=blocks&mode=practice&queue=TTT", { device: PHONE });
  await arcade.command("start");
  return arcade;
}

test("a held button repeats while another finger presses, and both show as pressed", async () => {
  const arcade = await practice();
  await arcade.finger(1, await arcade.centre(arcade.button("left")));
  await arcade.until((state) => column(state) === 0);
  await arcade.finger(2, await arcade.centre(arcade.button("cw")));
  assert.deepEqual(await pressed(arcade), ["left", "cw"]);
  await arcade.until(({ detail }) => new Set(detail.piece.cells.map(([, y]) => y)).size === 3);
  await arcade.lift(2);
  assert.deepEqual(await pressed(arcade), ["left"]);
});

test("no button sticks after a cancelled touch, or a finger that slid off, and sliding presses nothing", async () => {
  const arcade = await practice();
  const [left, drop] = await Promise.all(["left", "drop"].map((name) => arcade.centre(arcade.button(name))));
  for (const letGo of [() => arcade.cancelTouches(), () => arcade.finger(1, drop).then(() => arcade.lift(1))]) {
    await arcade.finger(1, left);
    await letGo();
    assert.deepEqual(await pressed(arcade), []);
    assert.ok(!/[^.]/.test((await arcade.state()).detail.board.join("")));
    await arcade.press("ArrowRight", "ArrowRight");
    const moved = column(await arcade.state());
    await sleep(350);
    assert.ok(moved >= 2 && column(await arcade.state()) === moved);
  }
});

test("a double tap does not zoom, and a long press selects nothing", async () => {
  const arcade = await practice();
  const session = await arcade.page.context().newCDPSession(arcade.page);
  for (const target of [arcade.button("cw"), arcade.page.locator(".labels span").first()]) {
    const point = { ...(await arcade.centre(target)), gestureSourceType: "touch" };
    await session.send("Input.synthesizeTapGesture", { ...point, tapCount: 2 });
    await session.send("Input.synthesizeTapGesture", { ...point, duration: 900 });
  }
  assert.deepEqual(await arcade.page.evaluate(() => [visualViewport.scale, `${getSelection()}`]), [1, ""]);
});

/** Everything that is cropped, too small, overlapping or blurred. */
function layoutFaults() {
  const faults = [];
  const canvas = document.querySelector("canvas");
  const parts = [...document.querySelectorAll("canvas, button, select")].filter((part) => part.checkVisibility());
  const boxes = parts.map((part) => [
    part.dataset.button ?? part.localName,
    part.getBoundingClientRect(),
    part.closest(".card"),
  ]);
  for (const [name, box, card] of boxes) {
    if (box.left < -0.5 || box.top < -0.5 || box.right > innerWidth + 0.5 || box.bottom > innerHeight + 0.5)
      faults.push(`${name} is cropped`);
    if (Math.min(box.width, box.height) < (name === "canvas" ? 130 : 43.9)) faults.push(`${name} is small`);
    for (const [other, own, otherCard] of boxes) {
      const [across, down] = [
        Math.min(box.right, own.right) - Math.max(box.left, own.left),
        Math.min(box.bottom, own.bottom) - Math.max(box.top, own.top),
      ];
      if (name < other && card === otherCard && across > 1 && down > 1) faults.push(`${name} overlaps ${other}`);
    }
  }
  if (Math.abs(canvas.width - canvas.getBoundingClientRect().width * devicePixelRatio) > 1)
    faults.push("the canvas is blurred");
  return faults;
}

const SIZES = [
  [300, 300],
  [320, 568],
  [300, 700],
  [358, 480],
  [400, 400],
  [500, 500],
  [568, 320],
  [640, 300],
  [844, 390],
  [820, 1180],
  [3840, 2160],
];

for (const hasTouch of [true, false]) {
  test(`every screen fits from 300 × 300 to 4K, with buttons of 44 px, ${hasTouch ? "by touch" : "with a mouse"}`, async () => {
    const context = await rig.context({ hasTouch, deviceScaleFactor: hasTouch ? 1.5 : 1, reducedMotion: "reduce" });
    const won = "?game=gomoku&mode=local&moves=h8a1i8a2j8a3k8a4";
    for (const [link, ...keys] of [
      ["?game=blocks"],
      ["?game=blocks&mode=ultra", "Enter", ...Array(13).fill("Space"), "p"],
      ["?game=blocks&mode=practice"],
      ["?game=runner"],
      ["?game=gomoku&mode=review&moves=h8i9j8"],
      [won, ...Array(4).fill("ArrowRight"), "Enter"],
    ]) {
      const arcade = await rig.open(link, { context });
      await arcade.press(...keys);
      for (const [width, height] of hasTouch ? SIZES.slice(0, -1) : SIZES) {
        await arcade.page.setViewportSize({ width, height });
        let faults;
        const fits = async () => {
          faults = await arcade.page.evaluate(layoutFaults);
          return faults.length === 0;
        };
        await eventually(fits, "", 3000).catch(() => rig.errors.push(`${link} at ${width} × ${height}: ${faults}`));
      }
      await arcade.page.close();
    }
  });
}

test("the canvas stays sharp when the page is zoomed", async () => {
  const arcade = await rig.open("?game=gomoku");
  const session = await arcade.page.context().newCDPSession(arcade.page);
  await session.send("Emulation.setDeviceMetricsOverride", {
    width: 800,
    height: 560,
    deviceScaleFactor: 1.25,
    mobile: false,
  });
  await eventually(() =>
    arcade.canvas.evaluate(
      (canvas) => devicePixelRatio === 1.25 && Math.abs(canvas.width - canvas.clientWidth * 1.25) <= 1,
    ),
  );
});
