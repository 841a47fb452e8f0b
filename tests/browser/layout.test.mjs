import assert from "node:assert/strict";
import { test } from "./support/browser.mjs";
import { contextOf, look, SETUPS, SMALL, WALKS, WIN, walk } from "./support/walks.mjs";

const OTHERS = ["320x568", "300x700", "400x400", "500x500", "568x320", "640x300", "844x390", "820x1180", "1000x700"];

test("nothing is covered, cropped or clipped on any screen of a small frame", async ({ rig }) => {
  for (const steps of WALKS) await walk(rig, steps, await contextOf(rig, { hasTouch: true }), ["358x480"]);
});

for (const [name, options] of SETUPS) {
  test(`nothing is covered, cropped or clipped on any screen at any small size ${name} @release`, async ({ rig }) => {
    for (const steps of WALKS) await walk(rig, steps, await contextOf(rig, options), SMALL);
  });
}

for (const hasTouch of [true, false]) {
  test(`the games fit other sizes, up to 4K, ${hasTouch ? "by touch" : "with a mouse"} @release`, async ({ rig }) => {
    const walks = [
      "?game=blocks Enter top-out look",
      "?game=blocks&mode=practice look",
      "?game=blocks&mode=lessons&lesson=double Space look",
      "?game=runner look",
    ];
    walks.push("?game=gomoku&mode=review&moves=h8i9j8 look", `${WIN} ${"ArrowRight ".repeat(4)} Enter look`);
    for (const steps of walks) await walk(rig, steps, await contextOf(rig, { hasTouch }), OTHERS);
    if (!hasTouch) await walk(rig, "?game=blocks look", await contextOf(rig), ["3840x2160"]);
  });
}

test("a lesson's words and a review's are cut only between lines", async ({ rig }) => {
  const walks = ["?game=blocks&mode=lessons&lesson=dt-cannon look", "?game=gomoku&mode=lessons&lesson=five look"];
  for (const steps of [...walks, ...WALKS.filter((steps) => steps.includes("#sgf="))]) {
    await walk(rig, steps, await contextOf(rig, { hasTouch: true }), ["568x280", "360x360"]);
  }
});

test("the menu of a low frame still has Learn and With a friend", async ({ rig }) => {
  const arcade = await rig.open("", { context: await contextOf(rig, { hasTouch: true }) });
  await look(arcade, ["340x340", "530x340", "530x380"], "the menu");
  await arcade.page.setViewportSize({ width: 340, height: 340 });
  const chips = await arcade.page.locator(".chips button:visible").allTextContents();
  assert.deepEqual(chips, Array(3).fill(["Learn", "With a friend"]).flat());
});

test("the touch buttons can be arranged at any small size", async ({ rig }) => {
  const context = await contextOf(rig, { hasTouch: true });
  await walk(rig, "?game=blocks&touch=buttons @show:settings @show:pad @pad:spare look", context, SMALL);
});

test("the note that nothing is saved takes room of its own", async ({ rig, isRelease }) => {
  for (const [, options] of SETUPS.slice(0, isRelease ? undefined : 1)) {
    const context = await contextOf(rig, options);
    await context.addInitScript(() => {
      Storage.prototype.setItem = () => {
        throw new DOMException("full", "QuotaExceededError");
      };
    });
    for (const steps of ["?game=gomoku&mode=local Enter look", "?game=blocks Enter Space p look"]) {
      await walk(rig, steps, context, SMALL);
    }
  }
});

test("the screens of a live game fit", async ({ rig, broker, isRelease }) => {
  const base = await rig.serveWithBroker(broker.address);
  for (const [name, options] of SETUPS.slice(0, isRelease ? 2 : 1)) {
    const host = await rig.open(`${base}?game=gomoku&mode=online`, { context: await contextOf(rig, options) });
    const link = await host.page.locator('input[name="invite"]').inputValue();
    await look(host, SMALL, `an invitation ${name}`);
    const guest = await rig.open(link, { context: await contextOf(rig, options) });
    await Promise.all([host, guest].map((seat) => seat.until("playing")));
    await host.press("Enter");
    await look(host, SMALL, `a live game ${name}`);
    await host.button("take_back").click();
    await guest.button("agree").waitFor();
    await look(guest, SMALL, `an offer ${name}`);
    await host.button("resign").click();
    await host.button("confirm").click();
    await guest.until("over");
    await look(guest, SMALL, `the end of a live game ${name}`);
  }
});

test("what only a screen reader hears gives the page nothing to scroll", async ({ rig }) => {
  const arcade = await rig.open("?game=runner");
  await arcade.page.getByRole("log").waitFor({ state: "attached" });
  assert.equal(await arcade.page.evaluate(() => document.documentElement.scrollHeight - innerHeight), 0);
});
