// A study in a real browser: what a reload, a reopened file and a very long address leave of the reader's work.

import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import { test } from "./support/browser.mjs";
import { drop } from "./support/library.mjs";

const FIREFOXS_LONGEST_URL = 2 ** 20;

async function typeComment(arcade, text) {
  for (const name of ["moves", "annotate", "notes"]) await arcade.button(name).click();
  await arcade.scope.locator('[name="comment"]').fill(text);
  await arcade.until(({ detail }) => detail.comment === text);
}

async function reload(arcade) {
  await arcade.page.reload();
  return (await arcade.loaded()).state();
}

test("a file reopens as it is, and offers the comment that was being typed", async ({ rig }) => {
  const link = "?game=gomoku&mode=review&engine=0#sgf=(;B[hh];W[ig]C[Theirs])";
  const [context, long] = [await rig.context(), "x".repeat(6000)];
  const author = await rig.open(link, { context });
  await typeComment(author, long);
  assert.equal((await reload(author)).detail.comment, long);

  const reader = await rig.open(link, { context });
  assert.equal((await reader.state()).detail.comment, "Theirs");
  await expect(reader.scope.locator(".note")).toContainText("Shown without your edits.");
  await reader.button("show_edits").click();
  await reader.until(({ detail }) => detail.comment === long);
});

test("a study that is too long for an address outlasts a reload, and is in My games", async ({ rig }) => {
  const [context, long] = [await rig.context(), "五".repeat(150_000)];
  const arcade = await rig.open("?game=gomoku&mode=review&engine=0", { context });
  await drop(arcade, `(;B[hh]C[${long}];W[ig])`);
  await arcade.until(({ score }) => score === 2);
  await typeComment(arcade, "Mine");
  assert.ok(arcade.page.url().length < FIREFOXS_LONGEST_URL);
  assert.equal((await reload(arcade)).detail.comment, "Mine");

  const menu = await rig.open("", { context });
  await menu.button("library:continue").click();
  await menu.until(({ detail }) => detail?.comment === "Mine");
  assert.ok((await menu.command("step", { by: -1 })).detail.comment === long);
});
