// The library in IndexedDB: large, migrated, full, blocked, and in another site's iframe.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { poll } from "./support/arcade.mjs";
import { frame, openArticle, play } from "./support/article.mjs";
import { test } from "./support/browser.mjs";
import { untilMoves } from "./support/gomoku.mjs";
import { archivedRecords, stock, VERSION_2 } from "./support/library.mjs";

const LOCAL = "?game=gomoku&mode=local";
const count = async (arcade) => Object.keys(await archivedRecords(arcade)).length;
const localKeys = (arcade) => arcade.scope.locator("html").evaluate(() => Object.keys(localStorage).join(" "));

async function place(arcade, points) {
  for (const input of points.split(" ")) await arcade.command("input", { input });
}

async function storeVersion2(arcade) {
  await arcade.page.evaluate((all) => {
    for (const [key, value] of Object.entries(all)) localStorage.setItem(`pocket-arcade:${key}`, value);
  }, VERSION_2);
}

test("version 2's games move to IndexedDB, and leave localStorage only once that has committed", async ({ rig }) => {
  const init = () => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (sessionStorage.isInterrupted && key.startsWith("latest:")) throw new DOMException("closing", "AbortError");
      return put.call(this, value, key);
    };
  };
  const arcade = await rig.open("", { init });
  await storeVersion2(arcade);
  await arcade.page.evaluate(() => sessionStorage.setItem("isInterrupted", "1"));
  await arcade.page.reload();
  await arcade.page.locator(".note", { hasText: "Not being saved" }).waitFor();
  assert.deepEqual([await count(arcade), (await localKeys(arcade)).match(/:record:/g).length], [0, 26]);

  await arcade.page.evaluate(() => sessionStorage.clear());
  await arcade.page.goto(`${rig.base}?game=gomoku&level=1`);
  assert.equal((await (await arcade.loaded()).state()).detail.moves[0], "h8");
  await poll(() => localKeys(arcade)).not.toMatch(/:(record|game|latest):/);
  const recorded = Object.entries(VERSION_2).flatMap(([key, record]) => (key.startsWith("record:") ? record : []));
  assert.deepEqual(Object.values(await archivedRecords(arcade)).sort(), recorded.sort());
});

test("a large library is imported, scrolls, is searched in either language, and is exported whole", async ({ rig }) => {
  const arcade = await rig.open("");
  await stock(arcade, 3000);
  await arcade.page.reload();
  await (await arcade.loaded()).button("show:games").click();
  const items = arcade.page.locator(".item");
  await items.first().hover();
  await poll(async () => {
    await arcade.page.mouse.wheel(0, 5000);
    return items.count();
  }).toBeGreaterThan(100);
  await arcade.page.getByRole("searchbox").pressSequentially("sprint unfin");
  await arcade.page.locator(".search", { hasText: /\d+ of 3000/ }).waitFor();
  for (const words of await items.allTextContents()) assert.match(words, /Sprint.*Unfinished/);

  const chinese = await rig.open("?lang=zh", { context: arcade.page.context() });
  await chinese.button("show:games").click();
  await chinese.page.getByRole("searchbox").fill("五子");
  await chinese.page.locator(".search", { hasText: /\d.+3000/ }).waitFor();
  for (const words of await chinese.page.locator(".item").allTextContents()) assert.match(words, /五子棋/);

  for (const name of ["close", "show:settings", "show:data"]) await arcade.button(name).click();
  const [download] = await Promise.all([arcade.page.waitForEvent("download"), arcade.button("data:export").click()]);
  const elsewhere = await rig.open("");
  for (const name of ["show:settings", "show:data"]) await elsewhere.button(name).click();
  // White space makes the file larger than any other kind may be.
  const buffer = Buffer.concat([await readFile(await download.path()), Buffer.alloc(13e6, " ")]);
  await elsewhere.page.locator("input[type=file]").setInputFiles({ name: "data.json", mimeType: "", buffer });
  await elsewhere.page.locator(".toast", { hasText: "Games: 3000." }).waitFor({ timeout: 90_000 });
  assert.deepEqual(await archivedRecords(elsewhere), await archivedRecords(arcade));
});

test("at the browser's quota nothing is removed, play goes on, and the page offers an export and My games", async ({
  rig,
}) => {
  const arcade = await rig.open(LOCAL);
  await stock(arcade, 30);
  const before = await archivedRecords(arcade);
  await arcade.page.evaluate(() => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await place(arcade, "h8 i9 j8 g7");
  const warning = arcade.page.locator(".warning", { hasText: "Not being saved" });
  const saving = arcade.page.waitForEvent("download");
  await warning.getByRole("button", { name: "Export all" }).click();
  const { entries } = JSON.parse(await readFile(await (await saving).path(), "utf8"));
  const { record } = await untilMoves(arcade, "h8 i9 j8 g7");
  assert.ok(Object.values(entries).includes(record) && Object.keys(before).every((id) => entries[`record:${id}`]));
  await warning.getByRole("button", { name: "My games" }).click();
  await arcade.page.locator(".search", { hasText: "31" }).waitFor();
  assert.deepEqual(await archivedRecords(arcade), before);
});

test("without IndexedDB a game is still there after a reload", async ({ rig }) => {
  const init = () => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("denied", "SecurityError");
    };
  };
  const arcade = await rig.open(LOCAL, { init });
  await place(arcade, "h8 i9 j8");
  await arcade.page.reload();
  await untilMoves(await arcade.loaded(), "h8 i9 j8");
});

test("a game in another site's iframe is in its IndexedDB, and is there on the next visit", async ({ rig }) => {
  const article = await openArticle(rig, frame(`${rig.base}${LOCAL}`));
  const arcade = article.arcade();
  await play(arcade);
  await place(arcade, "h8 i9 j8");
  const { record } = await arcade.state();
  await poll(() => localKeys(arcade)).not.toContain("unfiled");
  assert.deepEqual(Object.values(await archivedRecords(arcade)), [record]);

  await article.page.reload();
  await play(arcade);
  await untilMoves(arcade, "h8 i9 j8");
  for (const name of ["show:more", "show:games"]) await arcade.button(name).click();
  await arcade.scope.locator(".item", { hasText: "Two players" }).waitFor();
});
