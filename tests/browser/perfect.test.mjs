import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import { frame, openArticle } from "./support/article.mjs";
import { PHONE, test } from "./support/browser.mjs";

const OPENER = "?game=blocks&mode=practice&board=xxxx....xx/xxxx...xxx/xxxx..xxxx/xxxx...xxx";

test("a setup's rate leads to its solutions, which are a figure", async ({ rig }) => {
  const arcade = await rig.open(OPENER, { device: PHONE });
  await arcade.button("perfect").tap();
  await expect(arcade.page.getByText("514 of 840 queues")).toBeVisible();
  await arcade.page.getByRole("button", { name: "Show the 18 solutions" }).tap();
  await arcade.until(({ step }) => step?.last === 19);

  const { search, hash } = new URL(arcade.page.url());
  const figure = (await openArticle(rig, frame(rig.base + search + hash))).arcade();
  assert.equal((await figure.until(({ step }) => step)).step.last, 19);
});

test("a pattern past the limit is refused, and long work shows progress and stops", async ({ rig }) => {
  const arcade = await rig.open("?game=blocks&mode=practice&seed=1");
  await arcade.button("perfect").click();
  const pattern = arcade.page.getByLabel("Pieces", { exact: true });
  await pattern.fill("*,*,*,*,*,*,*,*,*,*,*");
  await pattern.blur();
  await expect(arcade.page.getByText("too many queues")).toBeVisible();
  await pattern.fill("*!,*p4");
  await pattern.blur();
  await expect(arcade.page.getByText(/Searching… \d+%/)).toBeVisible();
  await arcade.page.getByRole("button", { name: "Stop" }).click();
  await arcade.button("hint").click();
  await expect(arcade.page.getByRole("main").getByText(/the \w at column/)).toBeVisible();
});
