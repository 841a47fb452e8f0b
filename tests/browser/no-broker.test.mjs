// A site with no broker offers only what it can do, and finding that out holds up no game.

import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import { Arcade } from "./support/arcade.mjs";
import { frame, play } from "./support/article.mjs";
import { test } from "./support/browser.mjs";

const WAYS = /^(Online|By link)$/;

test("the menu is right from its first showing, and offers everything if the site does not say", async ({ rig }) => {
  const answering = (status) => rig.serve({ "/config.json": (_, response) => response.writeHead(status).end() });
  for (const [site, menu] of [
    [rig.base, "By link"],
    [`${rig.base}standalone.html`, "By link"],
    [await answering(404), "By link"],
    [await rig.serveWithBroker([""]), "By link"],
    [await rig.serve({ "/config.json": "{" }), "Online,Online"],
    [await answering(503), "Online,Online"],
    [await rig.serve({ "/config.json": () => {} }), "Online,Online"],
    [await rig.serveWithBroker("ws://127.0.0.1/mqtt"), "Online,Online"],
  ]) {
    const [arcade, ways] = [await rig.open(site), []];
    for (const game of ["blocks", "gomoku"]) {
      await arcade.button(`${game}:friend`).click();
      ways.push(...(await arcade.page.locator(".sheet").getByText(WAYS).allTextContents()));
      await arcade.press("Escape");
    }
    assert.equal(ways.join(), menu, site);
  }
});

test("a poster does not ask about a broker, and its game plays before the answer comes", async ({ rig }) => {
  const waiting = [];
  const base = await rig.serve({ "/config.json": (_, response) => void waiting.push(response) });
  // The article is served, since only a secure page can use a broker.
  const page = await (await rig.context()).newPage();
  await page.goto(`${await rig.serve({ "/post": frame(`${base}?game=gomoku`) })}post`);
  const arcade = new Arcade(page, page.locator("iframe"));
  await arcade.button("play").hover();
  assert.equal(waiting.length, 0);
  await play(arcade);
  await expect.poll(() => waiting.length).toBe(1);
  waiting[0].end("{}");
  await expect(async () => {
    await arcade.button("show:modes").click();
    const ways = await arcade.scope.locator(".sheet").getByText(WAYS).allTextContents();
    await arcade.press("Escape");
    assert.deepEqual(ways, ["By link"]);
  }).toPass();
});
