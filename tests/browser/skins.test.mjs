// A site's own runner: by its address, dropped on the page, in a figure and on the 404 page.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { PNG } from "pngjs";
import { poll } from "./support/arcade.mjs";
import { frame, openArticle, play } from "./support/article.mjs";
import { PHONE, test } from "./support/browser.mjs";

const [DINOSAUR, CAT, ROBOT] = ["54,191,166", "255,165,74", "198,210,236"];

/** Which of the three runners the canvas shows, by the colours of their bodies. */
async function runnerOf(arcade) {
  const { width, height, at } = await arcade.pixels();
  const counts = new Map();
  for (let y = 0; y < height; y += 2) {
    for (let x = 0; x < width / 5; x += 2) counts.set(`${at(x, y)}`, (counts.get(`${at(x, y)}`) ?? 0) + 1);
  }
  return [DINOSAUR, CAT, ROBOT].filter((colour) => counts.get(colour) > 30).join(" ");
}

const shows = (arcade, runner) => poll(() => runnerOf(arcade)).toBe(runner);

test("an iframe plays the site's skin from its poster, and its record shows it in a figure @clock @pixels", async ({
  rig,
}) => {
  const { arcade } = await openArticle(rig, frame(`${rig.base}?game=runner&skin=cat&min_speed=13`));
  await play(arcade());
  const { record } = await arcade().runUntil("over");
  await shows(arcade(), CAT);

  const figure = await openArticle(rig, frame(`${rig.base}?game=runner#r=${record}`));
  await figure.arcade().scope.locator('.diagram path[fill="#ffa54a"]').first().waitFor({ state: "attached" });

  const elsewhere = await rig.serve({ "/skins/cat.png": (_, response) => response.writeHead(404).end() });
  const lacking = await rig.open(`${elsewhere}?game=runner#r=${record}`);
  assert.match(await lacking.page.getByRole("alert").textContent(), /needs skins\/cat.png, which is missing here/);
});

test("a picked PNG is tried at once, a bad one is refused, and Back brings the dinosaur back @pixels", async ({
  rig,
}) => {
  const arcade = await rig.open("?game=runner");
  for (const name of ["menu", "show:authors", "show:attachment"]) await arcade.button(name).click();
  await expect(arcade.page.locator(".template img")).toHaveJSProperty("naturalWidth", 128);
  await arcade.page.locator("input[type=file]").setInputFiles("assets/icon.png");
  await arcade.page.locator(".toast").getByText("No pixel is transparent").waitFor();
  await arcade.page.locator("input[type=file]").setInputFiles("assets/skins/robot.png");
  await arcade.until("playing");
  await arcade.command("pause");
  await shows(arcade, ROBOT);
  await arcade.page.reload();
  await shows(await arcade.loaded(), ROBOT);
  for (const name of ["show:more", "share"]) await arcade.button(name).click();
  await arcade.page.getByText("opens only in this browser").waitFor();
  const { data } = PNG.sync.read(await arcade.page.locator(".result img").screenshot());
  assert.ok(data.includes(Buffer.from([0xc6, 0xd2, 0xec, 0xff])), "the result's picture has the robot's metal");
  for (const _ of ["the menu", "the first game"]) await arcade.page.goBack();
  await shows(await arcade.loaded(), DINOSAUR);
});

test("the 404 page plays at any path with no buttons, by Space or a tap, and takes a skin @pixels", async ({ rig }) => {
  const page = readFileSync("dist/404.html", "utf8");
  const lost = (html) => (_, response) => response.writeHead(404, { "content-type": "text/html" }).end(html);
  const asked = [];
  const routes = { "/no/such/page": lost(page), "/no/cat": lost(page.replace("id=404", "skin=cat")) };
  // The browser asks for the site's icon by itself.
  const base = await rig.serve(routes, { onRequest: ({ url }) => url !== "/favicon.ico" && asked.push(url) });

  const keys = await rig.open(`${base}no/such/page?game=blocks`);
  assert.equal(await keys.page.locator("button").count(), 0);
  await keys.press("Space");
  assert.equal((await keys.until("playing")).game, "runner");
  assert.deepEqual([keys.page.url(), asked], [`${base}no/such/page?game=blocks`, ["/no/such/page?game=blocks"]]);

  const touch = await rig.open(`${base}no/cat`, { device: PHONE });
  await shows(touch, CAT);
  await touch.tap(await touch.centre(touch.canvas));
  await touch.until("playing");
});

test("the 404 page offers nothing that it would have to download, and keeps Space whatever the player's keys", async ({
  rig,
}) => {
  const page = readFileSync("dist/404.html", "utf8");
  const lost = (html) => (_, response) => response.writeHead(404, { "content-type": "text/html" }).end(html);
  const base = await rig.serve({
    "/bad": lost(page.replace("id=404", "skin=gone")),
    "/full": lost(page.replace("controls=none", "controls=full")),
  });
  const arcade = await rig.open(`${base}bad`);
  await arcade.until("error");
  await arcade.page.evaluate(() => localStorage.setItem("pocket-arcade:keys:runner", "jump=KeyJ:J"));
  await arcade.page.locator("button").click();
  assert.equal((await arcade.until("ready")).mode, "classic");
  await arcade.press("Space");
  await arcade.until("playing");
  const standing = (await arcade.state()).detail.player.y;
  await poll(async () => {
    await arcade.press("Space");
    return (await arcade.state()).detail.player.y;
  }).toBeLessThan(standing);

  const full = await rig.open(`${base}full`);
  await full.until("ready");
  assert.equal(await full.page.locator("[data-button=menu], [data-button^=show]").count(), 0);
});
