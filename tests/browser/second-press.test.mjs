// A double tap never presses what its first half has put under the finger.

import assert from "node:assert/strict";
import { PHONE, test } from "./support/browser.mjs";
import { findBoard, untilMoves, untilStatus } from "./support/gomoku.mjs";
import { stock } from "./support/library.mjs";

const LOCAL = "?game=gomoku&mode=local";

/** The page's timers stand still between the two presses, so a busy machine cannot part them by more than 400 ms. */
async function pressTwice(arcade, point, how, hasChanged) {
  await arcade.stopClock();
  const press = ({ x, y }) => (how === "touch" ? arcade.tap({ x, y }) : arcade.page.mouse.click(x, y));
  await press(point);
  await hasChanged.waitFor();
  // A tap becomes a click only after the finger has lifted.
  await arcade.page.evaluate((x) => {
    window.isClicked = false;
    addEventListener("click", ({ clientX }) => (window.isClicked ||= clientX > x + 2), true);
  }, point.x);
  await press({ x: point.x + 5, y: point.y - 4 });
  await arcade.page.waitForFunction(() => window.isClicked);
  await arcade.page.clock.resume();
}

const open = (rig, link, how) => rig.open(link, { device: { ...(how === "touch" && PHONE), reducedMotion: "reduce" } });

for (const how of ["touch", "mouse"]) {
  test(`by ${how}, a double tap on Delete does not undo it, and a later tap does @clock`, async ({ rig }) => {
    const arcade = await open(rig, "", how);
    await stock(arcade, 1);
    await arcade.button("show:games").click();
    const undo = arcade.button("library:restore");
    await arcade.button("library:delete").hover();
    await pressTwice(arcade, await arcade.centre(arcade.button("library:delete")), how, undo);
    assert.equal(await undo.count(), 1);
    await undo.click();
    await arcade.button("library:delete").waitFor();
  });
}

test("a double click that closes a sheet places no stone on the board under it @clock @pixels", async ({ rig }) => {
  const arcade = await open(rig, LOCAL, "mouse");
  const point = (await findBoard(arcade)).onPage("a1");
  await arcade.button("show:more").click();
  await arcade.page.clock.runFor(450);
  await pressTwice(arcade, point, "mouse", arcade.page.locator(".screen:not([inert])"));
  assert.deepEqual([(await arcade.state()).detail.moves, await arcade.page.locator(".sheet").count()], [[], 0]);
  await arcade.page.clock.runFor(450);
  await arcade.page.mouse.click(point.x, point.y);
  await untilMoves(arcade, "a1");
});

test("online, a double tap on a choice of the opening neither resigns nor offers a draw @clock", async ({
  rig,
  broker,
}) => {
  const site = await rig.serveWithBroker(broker.address);
  for (const choice of ["extend", "take_white"]) {
    const host = await rig.open(`${site}?game=gomoku&mode=online&opening=swap2`);
    const guest = await open(rig, await host.page.locator('input[name="invite"]').inputValue(), "touch");
    await untilStatus(host, "friend connected");
    for (const input of ["h8", "i9", "j8"]) await host.command("input", { input });
    await untilMoves(guest, "h8 i9 j8");
    await pressTwice(guest, await guest.centre(guest.button(choice)), "touch", guest.button("draw"));
    assert.equal(await guest.page.locator(".sheet").count(), 0);
    await guest.command("input", { input: "g7" });
    assert.equal((await untilMoves(host, "h8 i9 j8 g7")).phase, "playing");
  }
});

test("a control that stays where it is takes every quick press", async ({ rig }) => {
  const arcade = await rig.open("?game=gomoku&mode=review&engine=0&moves=h8i9j8k9g7");
  await arcade.button("back").click({ clickCount: 3 });
  await untilMoves(arcade, "h8 i9");
});
