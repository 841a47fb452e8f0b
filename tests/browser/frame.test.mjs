import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect } from "@playwright/test";
import { Arcade, poll, retry } from "./support/arcade.mjs";
import { frame, inside, openArticle, play, scrolledAtRest, spacer, untilRouted } from "./support/article.mjs";
import { PHONE, test } from "./support/browser.mjs";
import { colours, countWork, hasLiveContext, loseContext } from "./support/probes.mjs";

const game = (rig, query, attributes) => frame(`${rig.base}?${query}`, attributes);
const column = ({ detail }) => Math.min(...detail.piece.cells.map(([x]) => x));

/** Opens a poster, and lets time pass until it has asked for all that it ever will. `files` are the paths so far. */
async function openPoster(rig) {
  const files = [];
  const base = await rig.serve({}, { onRequest: ({ url }) => files.push(url.split("?")[0]) });
  const { page, arcade } = await openArticle(rig, frame(`${base}index.html?game=runner`), { init: countWork });
  assert.deepEqual(await arcade().state(), { game: "runner", phase: "poster" });
  await page.clock.runFor(60_000);
  await page.waitForLoadState("networkidle");
  return { page, arcade, files };
}

test("a poster downloads no more than 15 kB @clock @release", async ({ rig }) => {
  const { files } = await openPoster(rig);
  assert.ok(files.reduce((sum, file) => sum + gzipSync(readFileSync(`dist${file}`)).length, 0) <= 15_000, files.join());
});

test("a frame shows a poster with no wasm or GL, and one press loads and starts it @clock", async ({ rig }) => {
  const { page, arcade, files } = await openPoster(rig);
  assert.doesNotMatch(files.join(), /\.wasm/);
  assert.equal((await inside(arcade(), () => seen)).contexts, 0);
  await play(arcade());
  await arcade().until(({ score }) => score > 0);
  assert.ok(!files.some((file) => /engine|live/.test(file)));
  await page.waitForFunction(() => events.length > 3);
  const events = await page.evaluate(() => events.map(({ event, state }) => `${event} ${state.phase}`));
  assert.deepEqual(events.slice(0, 4), ["ready poster", "ready ready", "start playing", "score playing"]);
});

test("loading takes no focus and moves no scroll, and a game that the page starts makes no sound", async ({ rig }) => {
  const body = game(rig, "game=blocks") + spacer(3000) + game(rig, "game=runner");
  const { page, arcade, scrolled } = await openArticle(rig, body, { init: countWork });
  await page.locator("#before").click();
  // The article asks, since driving a frame directly counts as a press in it.
  await arcade(1).command("start");
  await arcade(1).until("paused");
  await page.keyboard.type("still mine");
  assert.deepEqual([await page.inputValue("#before"), await scrolled()], ["still mine", 0]);
  await arcade(0).command("start");
  await arcade(0).command("pause");
  const { tick } = await arcade(0).command("resume");
  await arcade(0).until((state) => state.tick > tick);
  assert.equal((await inside(arcade(0), () => seen)).audio, 0);
});

test("game keys never scroll the article, the wheel does, and Tab leaves @clock", async ({ rig }) => {
  const { page, arcade, scrolled } = await openArticle(rig, game(rig, "game=runner"));
  await play(arcade());
  const keys = ["ArrowDown", "ArrowDown", "Space", "ArrowRight", "ArrowDown"];
  await arcade().press(...keys);
  await arcade().runUntil("over");
  await arcade().press("ArrowDown", "ArrowDown");
  assert.equal(await scrolledAtRest(page), 0);
  await arcade().command("restart");
  const { x, y } = await arcade().centre(arcade().canvas);
  await page.mouse.move(x, y);
  await page.mouse.wheel(0, 60);
  await poll(scrolled).toBe(60);
  await arcade().press("Tab");
  await expect(page.locator("#after")).toBeFocused();
  await arcade().until(({ phase }) => phase !== "playing");
});

test("a swipe scrolls the article unless a game is running", async ({ rig }) => {
  const { page, arcade } = await openArticle(rig, spacer(150) + game(rig, "game=blocks", 'width="380" height="560"'), {
    device: PHONE,
  });
  const framed = arcade();
  const swipe = async (target) => {
    await untilRouted(framed);
    const { x, y } = await framed.centre(target);
    // The finger rests before it lifts, so that nothing is flung.
    const start = Date.now() / 1000 - 0.4;
    for (let step = 0; step <= 6; step += 1) await framed.finger(1, { x, y: y - step * 15 }, start + step * 0.03);
    await framed.lift(1, start + 0.4);
    const moved = (await scrolledAtRest(page)) > 30;
    await page.evaluate(() => scrollTo(0, 0));
    assert.equal(await scrolledAtRest(page), 0);
    return moved;
  };
  assert.equal(await swipe(page.locator("#after")), true, "over the article itself");
  assert.equal(await swipe(framed.iframe), true, "over the poster");
  await play(framed, "tap");
  assert.deepEqual([await swipe(framed.canvas), await swipe(framed.button("left"))], [false, false]);
  await framed.button("pause").tap();
  assert.deepEqual([await swipe(framed.canvas), await swipe(framed.button("left"))], [true, true]);
  assert.equal((await framed.state()).phase, "paused");
});

test("clicking away pauses and lets go of the keys; clicking back counts in and restores them @clock", async ({
  rig,
}) => {
  const { page, arcade } = await openArticle(rig, game(rig, "game=blocks"));
  await play(arcade());
  await page.keyboard.down("ArrowLeft");
  await page.locator("#before").click();
  await page.keyboard.up("ArrowLeft");
  const paused = await arcade().until("paused");
  await arcade().stopClock();
  await arcade().canvas.click({ position: { x: 20, y: 20 } });
  await arcade().scope.locator(".count").waitFor();
  await arcade().runUntil(({ tick }) => tick > paused.tick + 20);
  await arcade().press("ArrowRight");
  await page.clock.runFor(300);
  assert.ok(column(await arcade().state()) > column(paused));
});

test("it pauses and stops drawing when scrolled away or hidden @clock", async ({ rig }) => {
  const { page, arcade } = await openArticle(rig, game(rig, "game=runner"), { init: countWork });
  await play(arcade());
  await page.evaluate(() => scrollTo(0, 1500));
  const { tick } = await arcade().until("paused");
  const { draws } = await inside(arcade(), () => seen);
  await page.clock.runFor(5000);
  assert.equal((await inside(arcade(), () => seen)).draws, draws);
  await page.evaluate(() => scrollTo(0, 0));
  assert.equal((await arcade().state()).tick, tick);
  await arcade().button("resume").click();
  await arcade().runUntil("playing");
  await inside(arcade(), () => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  assert.equal((await arcade().state()).phase, "paused");
});

test("it follows its frame's size without scrollbars, and never adds to the article's history", async ({ rig }) => {
  const { page, arcade } = await openArticle(rig, game(rig, "game=gomoku&mode=local", 'width="300" height="300"'));
  const overflows = () =>
    [...document.querySelectorAll("html, #cover, main")].some(
      (element) => element.scrollHeight > element.clientHeight + 1 || element.scrollWidth > element.clientWidth + 1,
    );
  assert.equal(await inside(arcade(), overflows), false);
  const entries = await page.evaluate(() => history.length);
  await play(arcade());
  const small = await arcade().canvas.evaluate(({ width }) => width);
  await arcade().iframe.evaluate((element) => Object.assign(element, { width: 600, height: 640 }));
  await poll(() => arcade().canvas.evaluate(({ width }) => width)).toBeGreaterThan(small * 1.5);
  await arcade().iframe.evaluate((element) => Object.assign(element, { width: 300, height: 300 }));
  await arcade().button("menu").click();
  await arcade().until("menu");
  assert.deepEqual([await inside(arcade(), overflows), await page.evaluate(() => history.length)], [false, entries]);
});

test("it offers full screen where allowed, and otherwise a new tab that continues the game", async ({ rig }) => {
  const size = 'width="420" height="330"';
  const { page, arcade } = await openArticle(
    rig,
    game(rig, "game=blocks", `${size} allow="fullscreen"`) + game(rig, "game=gomoku&mode=local", size),
  );
  await play(arcade(0));
  await arcade(0).button("page:fullscreen").click();
  await page.waitForFunction(() => document.fullscreenElement?.localName === "iframe");
  await page.evaluate(() => document.exitFullscreen());
  await play(arcade(1));
  await arcade(1).press("Enter");
  assert.equal(await arcade(1).button("page:fullscreen").count(), 0);
  const [tab] = await Promise.all([page.context().waitForEvent("page"), arcade(1).button("page:tab").click()]);
  await tab.waitForLoadState();
  assert.deepEqual((await new Arcade(tab).until("paused")).detail.moves, ["h8"]);
});

test("ten embeds all play, and keep their saves apart @pixels", async ({ rig }) => {
  const ten = [...Array(10).keys()];
  const { page, arcade } = await openArticle(
    rig,
    ten.map((id) => game(rig, `game=gomoku&mode=local&id=${id}`, 'width="300" height="300"')).join(""),
  );
  const states = [];
  for (const index of ten) {
    await play(arcade(index));
    await arcade(index).press(...Array(index % 5).fill("ArrowRight"), index < 5 ? "ArrowUp" : "ArrowDown", "Enter");
    states.push(await arcade(index).until(({ detail }) => detail.moves.length === 1));
  }
  assert.equal(new Set(states.map(({ digest }) => digest)).size, 10);
  await page.evaluate(() => scrollTo(0, 0));
  assert.ok(colours((await arcade(0).pixels()).png) > 50);
  await page.reload();
  for (const index of ten) assert.equal((await arcade(index).command("start")).digest, states[index].digest);
});

test("a lost GL context recovers with the game intact, even where nothing can be stored @clock @pixels", async ({
  rig,
}) => {
  const { arcade } = await openArticle(
    rig,
    frame(`${rig.base}standalone.html?game=blocks`, 'sandbox="allow-scripts" width="480" height="520"'),
  );
  await play(arcade());
  await arcade().press("Space", "Space");
  // The effects of the drops end within a second.
  const { tick } = await arcade().state();
  await arcade().runUntil((state) => state.tick > tick + 60);
  const before = await arcade().command("pause");
  const drawn = colours((await arcade().pixels()).png);
  assert.ok(drawn > 20);
  await inside(arcade(), loseContext);
  await poll(() => inside(arcade(), hasLiveContext)).toBe(true);
  assert.deepEqual(await arcade().until("paused"), before);
  await poll(async () => colours((await arcade().pixels()).png)).toBe(drawn);
  await arcade().press("p", "Space");
  await arcade().runUntil(({ score }) => score > before.score);
});

test("more started iframes than the browser has GL contexts come to rest, and lose no game @clock", async ({ rig }) => {
  const ids = [...Array(18).keys()];
  const body = ids
    .map((id) => game(rig, `game=gomoku&mode=local&moves=h8&id=${id}`, 'width="150" height="200"'))
    .join("");
  const { page, arcade } = await openArticle(rig, `<div style="display:flex;flex-wrap:wrap">${body}</div>`, {
    init: countWork,
  });
  for (const id of ids) await arcade(id).command("start");
  const contexts = async () => {
    const counts = await Promise.all(page.frames().map((framed) => framed.evaluate(() => seen.contexts)));
    return counts.reduce((sum, count) => sum + count);
  };
  // At rest each iframe is a poster or has its context, and none asks for another however long it waits.
  const states = await retry(
    async () => {
      const before = await contexts();
      await page.clock.runFor(2000);
      const states = await Promise.all(ids.map((id) => arcade(id).state()));
      assert.equal(await contexts(), before);
      assert.ok(states.some(({ phase }) => phase === "poster"));
      for (const id of ids) assert.ok(states[id].phase === "poster" || (await inside(arcade(id), hasLiveContext)));
      return states;
    },
    { timeout: 60_000 },
  );
  const resting = arcade(states.findIndex(({ phase }) => phase === "poster"));
  await resting.scope.getByText("Too many games").waitFor({ state: "attached" });
  assert.deepEqual((await resting.command("start")).detail.moves, ["h8"]);
});

test("a game without a clock has no pause card, and the next press just plays", async ({ rig }) => {
  const { page, arcade } = await openArticle(rig, game(rig, "game=blocks&mode=practice&queue=TIO"));
  await play(arcade());
  await page.locator("#before").click();
  await arcade().until("paused");
  assert.equal(await arcade().scope.locator(".card").count(), 0);
  await arcade().button("drop").click();
  await arcade().until(({ phase, detail }) => phase === "playing" && detail.pieces === 1);
});
