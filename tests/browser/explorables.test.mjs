// Figures that show how a rule works, in an article and in an iframe.

import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import MarkdownIt from "markdown-it";
import { Arcade, poll } from "./support/arcade.mjs";
import { frame, openArticle } from "./support/article.mjs";
import { DESKTOP, PHONE, test } from "./support/browser.mjs";
import { fence } from "./support/figures.mjs";

const POLICY = "default-src 'none'; script-src 'self'; frame-src 'self'; require-trusted-types-for 'script'";
const FIVE = "explain=five moves=h8a1i8a3j8a5k8a7";

/** Opens a post on the arcade's own site. `wasms` lists those that have been asked for. */
async function openPost(rig, markdown, { device = DESKTOP, base = "/", policy, routes } = {}) {
  const { default: arcade } = await import("../../lib/markdown-it.js");
  const body = new MarkdownIt({ html: true }).use(arcade, { base }).render(markdown);
  const html = `<!doctype html><meta charset="utf-8"><meta name="viewport" content="width=device-width">${body}`;
  const headers = { "content-type": "text/html", ...(policy && { "content-security-policy": policy }) };
  const wasms = [];
  const onRequest = ({ url }) => url.endsWith(".wasm") && wasms.push(url.split(/-\w{10}\./)[0]);
  const site = await rig.serve(
    { "/post": (_, response) => response.writeHead(200, headers).end(html), ...routes },
    { onRequest },
  );
  const page = await (await rig.context(device)).newPage();
  await page.goto(`${site}post`);
  const element = page.locator("pocket-arcade").first();
  const state = () => element.evaluate((arcade) => arcade.state());
  const explain = async () => (await state()).detail.explain;
  return { page, element, wasms, state, explain, button: (name) => element.locator(`[data-button="${name}"]`) };
}

/** Gives the point at these shares of the picture's width and height. */
async function spot(scope, across, down) {
  const { x, y, width, height } = await scope.locator(".diagram svg").boundingBox();
  return { x: x + across * width, y: y + down * height };
}

test("a built one steps with no wasm, fetches its own when touched, and keeps the drag that woke it", async ({
  rig,
}) => {
  const post = await openPost(rig, fence("runner", "explain=collision x=-80 y=0"), { device: PHONE, policy: POLICY });
  const { page, element, wasms, button, explain } = post;
  await button("back").tap();
  assert.deepEqual(
    [(await post.state()).step.at, (await explain()).boxes, wasms, page.frames().length],
    [1, false, [], 1],
  );
  const [finger, from, box] = [new Arcade(page), await spot(element, 0.2, 0.4), await element.boundingBox()];
  await finger.swipe(from, 125, 10);
  await poll(async () => (await explain()).pixels).toBeGreaterThan(100);
  assert.deepEqual([wasms, await element.boundingBox()], [["/explorables-runner"], box]);

  await finger.finger(1, from);
  await page.evaluate(() => {
    const diagram = document.querySelector("pocket-arcade").shadowRoot.querySelector(".diagram");
    globalThis.answers = [];
    let before;
    addEventListener("pointermove", () => (before = diagram.innerHTML), true);
    addEventListener("pointermove", () => answers.push(diagram.innerHTML !== before));
  });
  for (const rise of [30, 45, 60]) await finger.finger(1, { x: from.x, y: from.y - rise });
  await poll(() => page.evaluate(() => answers.length)).toBeGreaterThan(1);
  assert.ok((await page.evaluate(() => answers)).every(Boolean), "each move is answered within its own event");
});

test("a finger scrolls the article from anywhere but the thing that it can drag", async ({ rig }) => {
  const markdown = `${fence("blocks", "explain=grid")}<div style="height:3000px"></div>`;
  const { page, element, explain } = await openPost(rig, markdown, { device: PHONE });
  const finger = new Arcade(page);
  await finger.swipe(await spot(element, 0.18, 0.2), 0, 80);
  await poll(async () => (await explain()).piece.y).toBeGreaterThan(3);
  await finger.swipe(await spot(element, 0.18, 0.7), 0, -90);
  assert.equal(await page.evaluate(() => scrollY), 0);
  await finger.swipe(await spot(element, 0.7, 0.7), 0, -90);
  await poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(30);
});

test("keys and buttons play a trace, which a screen reader is told the end of, and a step stops it", async ({
  rig,
}) => {
  const { page, element, button, state, explain } = await openPost(
    rig,
    fence("blocks", "explain=grid queue=TI board=xxx...xxxx/xxxx.xxxxx"),
  );
  await element.locator(".diagram").focus();
  for (const key of ["ArrowLeft", "ArrowLeft", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(element.locator(".spoken")).toContainText("There is no column -1");
  await button("reset").focus();
  await page.keyboard.press("Space");
  assert.deepEqual((await explain()).piece, { x: 3, y: -1 });
  await button("drop").click();
  assert.deepEqual((await explain()).deleted, [13, 14]);
  await expect(element.locator(".spoken")).toContainText("The next piece enters");
  await expect(element.locator(".comment")).toContainText("Row 13 has no null");
  await button("first").click();
  await page.keyboard.press("ArrowRight");
  assert.deepEqual((await state()).step, { at: 1, last: 8 });
});

test("sliders change the course by keyboard, Play runs it, and the way back finds the figure as it was", async ({
  rig,
}) => {
  const { page, element, button, explain } = await openPost(
    rig,
    fence("runner", "explain=difficulty seed=5 acceleration=0"),
  );
  const before = await explain();
  await element.getByRole("slider", { name: "Starting speed" }).press("Home");
  await poll(async () => (await explain()).deadly.length).toBeGreaterThan(before.deadly.length);
  await element.getByRole("slider", { name: "Starting speed" }).press("End");
  await expect(element.getByRole("slider", { name: "Top speed" })).toHaveValue("20");
  const after = await explain();
  await button("play").click();
  const game = new Arcade(page, page.locator("iframe:visible"));
  const { seed, detail } = await game.until("playing");
  assert.deepEqual([seed, detail.speed], [5, 20]);
  await game.command("pause");
  await game.button("figure").click();
  await expect(button("play")).toBeVisible();
  assert.deepEqual(await explain(), after);
});

test("in an iframe it takes inputs and taps, makes no canvas, and gives pictures of what the reader has done", async ({
  rig,
}) => {
  const article = await openArticle(rig, frame(`${rig.base}?game=gomoku&${FIVE.replace(" ", "&")}&indices=1`));
  const arcade = article.arcade();
  await arcade.until(({ step }) => step);
  const { phase, detail } = await arcade.command("input", { input: "l8" });
  assert.deepEqual([phase, detail.explain.counts], ["poster", { across: 5, down: 1, rising: 1, falling: 1 }]);
  assert.match((await arcade.ask("input", { input: "h8" })).error, /h8/);
  await arcade.command("seek", { to: 0 });
  await expect(arcade.scope.locator(".comment")).toContainText("(11, 7)");
  assert.match(atob((await arcade.ask("picture")).picture.split(",")[1]), /Black plays \(11, 7\)/);
  for (const format of ["png", "gif"])
    assert.match((await arcade.ask("picture", { format })).picture, RegExp(`^data:image/${format}`));
  await arcade.tap(await spot(arcade.scope, 0.5, 0.2));
  await arcade.until((state) => state.detail.explain.move !== "l8");
  assert.equal(await arcade.scope.locator("canvas").count(), 0);
});

test("it opens on a page of its own, from an element's text, from another site, and with a skin", async ({ rig }) => {
  const page = await (await rig.context()).newPage();
  await page.goto(`${rig.base}?game=blocks&explain=rotation&lang=zh`);
  await page.getByRole("button", { name: "顺时针转" }).click();
  await expect(page.locator(".comment")).toContainText("第一次尝试");

  const written =
    '<script src="/embed.js"></script><pocket-arcade game="gomoku" explain="five">h8 a1 h9</pocket-arcade>';
  assert.equal((await (await openPost(rig, written)).explain()).counts.down, 2);
  const { element } = await openPost(rig, fence("gomoku", FIVE), { base: rig.base });
  assert.equal((await element.evaluate((arcade) => arcade.input("g8"))).detail.explain.winner, "black");

  const pixels = async (skin) => {
    const post = await openPost(rig, fence("runner", `explain=collision x=0 y=0 skin=${skin}`));
    return post.element.evaluate(async (arcade) => (await arcade.input("left")).detail.explain.pixels);
  };
  assert.notEqual(await pixels("cat"), await pixels("robot"));
  await assert.rejects(pixels("absent"), /skins\/absent.png/);
});

test("a download that fails is told under the picture, and the next touch tries again", async ({ rig }) => {
  const { page, element, button, explain } = await openPost(rig, fence("blocks", "explain=rotation"));
  await page.route("**/*.wasm", (route) => route.abort());
  await button("cw").click();
  await expect(element.locator(".comment")).toContainText(/connection|download/i);
  await page.unrouteAll();
  await button("cw").click();
  await poll(async () => (await explain()).taken).toBe(0);
});
