// Runner's adventure, its levels and their editor, as a player meets them.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { runExample } from "../support/programs.mjs";
import { poll } from "./support/arcade.mjs";
import { frame, openArticle } from "./support/article.mjs";
import { PHONE, test } from "./support/browser.mjs";

const SOLUTIONS = readFileSync("crates/runner/tests/solutions.txt", "utf8").split("\n");
const courseOf = (page) => new URLSearchParams(new URL(page.url()).hash.slice(1)).get("course");

test("the menu's Play opens the adventure, with three missions, and an address with no mode opens Endless", async ({
  rig,
}) => {
  const menu = await rig.open("");
  await menu.page.getByRole("region", { name: "Runner" }).getByRole("button").first().click();
  await menu.until(({ mode }) => mode === "adventure");
  await menu.button("list").click();
  await expect(menu.page.getByText("☐")).toHaveCount(3);
  await expect(menu.page.getByRole("button", { name: "Ember" })).toBeDisabled();
  assert.equal((await (await rig.open("?game=runner")).state()).mode, "endless");
});

test("after a miss the next try starts by itself, unless nobody is playing", async ({ rig }) => {
  const arcade = await rig.open("?game=runner&mode=levels#course=6X12.6X");
  await arcade.command("start");
  await arcade.command("input", { input: "jump" });
  const { tick } = await arcade.until(({ detail }) => detail.x > 100);
  await arcade.until((state) => state.phase === "playing" && state.tick < tick);
  await expect(arcade.button("restart")).toBeVisible();
  assert.equal((await arcade.state()).detail.goal, "failed");
});

test("a level is drawn by touch and by keyboard, checked, kept, played and raced", async ({ rig }) => {
  const editor = await rig.open("?game=runner&mode=editor", { device: PHONE });
  const { page } = editor;
  const { x, y, width, height } = await page.locator("canvas").boundingBox();
  await editor.tap({ x: x + 0.6 * width, y: y + 0.25 * height });
  await expect(page.getByRole("main").getByText("No way past column 6")).toBeVisible();
  await editor.button("undo").tap();
  await expect(page.getByRole("main").getByText("Can be finished")).toBeVisible();
  await page.evaluate(() => document.activeElement.blur());
  await editor.press(...Array(9).fill("KeyB"), "ArrowRight", "Space");
  await poll(() => courseOf(page)).toBe("6.S/24X/./24.");
  await page.goto(`${rig.base}?game=runner&mode=editor`);
  await page.getByRole("button", { name: "Play it" }).tap();
  await editor.until(({ mode }) => mode === "levels");
  await editor.command("start");
  const { record, detail } = await editor.until("over");
  assert.deepEqual([detail.stars, detail.goal], [1, "solved"]);

  const rival = await rig.open(`?game=runner#challenge=${record}`);
  await rival.command("start");
  await rival.until("over");
  await expect(rival.page.getByText(/tie/i).first()).toBeVisible();
});

test("a run of a level is a figure, with a skin too", async ({ rig }) => {
  const { record } = await (await rig.open("?game=runner&mode=levels&level=7&skin=cat")).command("input", {
    input: "jump",
  });
  for (const text of [SOLUTIONS[6], record]) {
    const figure = (await openArticle(rig, frame(`${rig.base}?game=runner#r=${text}`))).arcade();
    assert.equal((await figure.until(({ step }) => step)).detail.land, "woods");
  }
});

for (const [means, first] of [
  ["keyboard", 0],
  ["touch", 12],
]) {
  test(`levels ${first + 1} to ${first + 12} are finished with their stars by ${means} @clock @release`, async ({
    rig,
  }) => {
    test.setTimeout(600_000);
    const context = await rig.context(means === "touch" ? PHONE : undefined);
    const arcade = await rig.open(`?game=runner&mode=levels&level=${first + 1}`, { context });
    const { page } = arcade;
    await arcade.stopClock();
    for (const [index, line] of runExample("presses")
      .toString()
      .trim()
      .split("\n")
      .slice(first, first + 12)
      .entries()) {
      const { ticks, actions } = JSON.parse(line);
      await arcade.command("start");
      await page.clock.fastForward(20);
      const buttons = means === "touch" && [
        await arcade.centre(arcade.button("jump")),
        await arcade.centre(arcade.button("duck")),
      ];
      // The page catches up on at most six ticks at once.
      const passTo = async (wanted) => {
        for (
          let state = await arcade.state();
          state.phase === "playing" && state.tick < wanted;
          state = await arcade.state()
        ) {
          const strides = Math.floor((wanted - state.tick) / 5);
          for (let stride = 0; stride < (strides || 1); stride++)
            await page.clock.fastForward(strides ? 80 : 16 * (wanted - state.tick));
        }
      };
      for (const [at, action] of actions) {
        await passTo(at);
        const [button, key] = [action >> 1, action >> 1 ? "ArrowDown" : "Space"];
        // A jump ends a duck in the rules, so a press may find its button still down.
        await (buttons ? arcade.lift(button) : page.keyboard.up(key));
        if (action % 2 === 0) await (buttons ? arcade.finger(button, buttons[button]) : page.keyboard.down(key));
      }
      await passTo(ticks + 6);
      const { detail } = await arcade.state();
      assert.deepEqual([detail.goal, detail.stars], ["solved", 3], `level ${first + index + 1} at ${detail.x}`);
      await Promise.all([arcade.cancelTouches(), page.keyboard.up("Space"), page.keyboard.up("ArrowDown")]);
      await page.clock.fastForward(2000);
      if (index < 11) await page.getByRole("button", { name: "Next level" }).click();
    }
    assert.equal((await page.evaluate(() => JSON.stringify({ ...localStorage }))).match(/\b\d+:[012]\b/g).length, 36);
  });
}
