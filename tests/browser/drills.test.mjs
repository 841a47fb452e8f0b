import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import { frame, openArticle } from "./support/article.mjs";
import { PHONE, test } from "./support/browser.mjs";

test("a drill fails at a wrong first piece, keeps its rate over a reload, and its record is a figure", async ({
  rig,
}) => {
  const arcade = await rig.open("?game=blocks&mode=drill&drill=tki&seed=1", { device: PHONE });
  const main = arcade.page.getByRole("main");
  await arcade.button("drop").tap();
  await expect(main.getByText("That T left no way")).toBeVisible();
  const { record, detail } = await arcade.state();
  assert.deepEqual([detail.goal, detail.pieces], ["failed", 1]);
  await arcade.page.getByRole("button", { name: "Next bag" }).tap();
  await arcade.page.reload();
  await expect(main.getByText("TKI · 0 of 1")).toBeVisible();
  await arcade.button("drills").tap();
  await arcade.page.getByRole("button", { name: "Finesse" }).tap();
  await arcade.until((state) => state.detail.drill === "finesse");

  const figure = (await openArticle(rig, frame(`${rig.base}?game=blocks#r=${record}`))).arcade();
  assert.equal((await figure.until(({ step }) => step)).detail.drill, "tki");
});

test("the mistakes of a review are offered on the menu", async ({ rig }) => {
  const arcade = await rig.open("?game=blocks&seed=3");
  for (let drops = 0; drops < 14; drops++) await arcade.command("input", { input: "drop" });
  await arcade.button("review").click();
  await arcade.page.waitForFunction(() => localStorage["pocket-arcade:blocks:mistakes"]?.split(" ").length > 2);
  await arcade.button("menu").click();
  await arcade.page.getByRole("button", { name: "Practise your mistakes" }).click();
  await arcade.until(({ mode }) => mode === "practice");
  await arcade.command("input", { input: "drop" });
  await arcade.page.getByRole("button", { name: "Next mistake" }).click();
  await arcade.until(({ detail }) => detail.goal === "open");
});
