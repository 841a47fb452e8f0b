import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import { poll } from "./support/arcade.mjs";
import { assetPath } from "./support/assets.mjs";
import { DESKTOP, test } from "./support/browser.mjs";
import { countWork } from "./support/probes.mjs";

const column = ({ detail }) => Math.min(...detail.piece.cells.map(([x]) => x));
const seen = (arcade) => arcade.page.evaluate(() => window.seen);

test("the menu leads to a game whose keys work without a click, and Back and Forward keep it", async ({ rig }) => {
  const arcade = await rig.open();
  const games = JSON.parse(readFileSync("Cargo.toml", "utf8").match(/^games = (.*)/m)[1]);
  assert.equal(await arcade.page.locator(".tile .art svg").count(), games.length);
  await arcade.press("Tab", "Tab", "Enter");
  await arcade.until(({ game, phase }) => game === "blocks" && phase === "playing");
  await arcade.press("Space");
  const { score, seed } = await arcade.until((state) => state.score > 0);
  await arcade.page.goBack();
  await arcade.until("menu");
  await arcade.page.goForward();
  const resumed = await arcade.until("paused");
  assert.deepEqual([resumed.score, resumed.seed], [score, seed]);
});

test("a reload comes back paused where it was, and the best score outlasts it", async ({ rig }) => {
  const arcade = await rig.open("?game=blocks");
  await arcade.press("Enter", "ArrowLeft", "Space", "c");
  const left = await arcade.state();
  await arcade.page.reload();
  const back = await arcade.until("paused");
  assert.deepEqual(
    [back.detail.board, back.detail.hold, back.score],
    [left.detail.board, left.detail.hold, left.score],
  );
  const { score } = await arcade.topOut();
  await arcade.page.goto(rig.base);
  assert.equal(await arcade.page.locator(".badge", { hasText: "Best" }).textContent(), `Best ${score}`);
});

test("with storage denied and no audio, play goes on under a quiet note", async ({ rig }) => {
  const init = () => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    });
    delete window.AudioContext;
    delete Navigator.prototype.vibrate;
  };
  const arcade = await rig.open("?game=blocks", { init });
  assert.ok((await arcade.topOut()).score > 0);
  assert.match(await arcade.page.locator(".note").textContent(), /Not being saved/);
});

test("sound and vibration follow play, and mute is remembered", async ({ rig }) => {
  const arcade = await rig.open("?game=blocks", { init: countWork });
  // A browser allows sound only after a press.
  await arcade.press("Enter");
  await arcade.topOut();
  const { notes, vibrations } = await seen(arcade);
  assert.ok(notes > 5 && vibrations > 0);
  await arcade.button("preference:sound").click();
  await arcade.page.reload();
  await (await arcade.loaded()).press("Enter");
  await arcade.topOut();
  assert.equal((await seen(arcade)).audio, 0);
});

test("audio that iOS interrupted is resumed by the next press", async ({ rig }) => {
  const init = () => {
    window.resumedIn = [];
    Object.defineProperty(AudioContext.prototype, "state", { get: () => window.audioState ?? "running" });
    AudioContext.prototype.resume = async () => window.resumedIn.push(window.event?.type);
  };
  const arcade = await rig.open("?game=blocks", { init: `(${countWork})(); (${init})()` });
  const resumedIn = () => arcade.page.evaluate(() => window.resumedIn);
  await arcade.press("Enter", "ArrowLeft");
  await arcade.page.waitForFunction(() => seen.notes > 0);
  assert.deepEqual(await resumedIn(), []);
  await arcade.page.evaluate(() => (window.audioState = "interrupted"));
  await arcade.press("q");
  // A sound that starts meanwhile asks too, but Safari listens only within the press.
  assert.ok((await resumedIn()).includes("keydown"));
});

test("nothing is drawn or scheduled in the menu, in a pause, or while waiting for a move @clock", async ({ rig }) => {
  for (const [link, ...keys] of [[""], ["?game=runner", "Space", "p"], ["?game=gomoku&mode=local", "Enter"]]) {
    const arcade = await rig.open(link, { init: countWork });
    await arcade.press(...keys);
    // The tune starts when its download ends, which no clock can hasten.
    await arcade.page.evaluate((path) => import(path).then(() => {}), assetPath("tunes.js"));
    // What was in motion has ended by then.
    await arcade.page.clock.runFor(5000);
    const before = await seen(arcade);
    await arcade.page.clock.runFor(60_000);
    assert.deepEqual(await seen(arcade), before, link);
    assert.equal((await seen(arcade)).draws > 0, link !== "");
  }
});

test("a key is remapped by pressing it, and keys show the labels of the player's layout", async ({ rig }) => {
  const azerty = () =>
    (navigator.keyboard.getLayoutMap = async () =>
      new Map([
        ["KeyZ", "w"],
        ["KeyA", "q"],
      ]));
  // On a busy machine a press can outlast the usual delay, and repeat.
  const arcade = await rig.open("?game=blocks&delay=60", { init: azerty });
  await expect(arcade.button("ccw").locator("kbd")).toHaveText("W");
  for (const name of ["show:help", "show:keys", "key:left"]) await arcade.button(name).click();
  await arcade.press("j", "Escape");
  assert.equal(await arcade.button("left").locator("kbd").textContent(), "J");
  const start = column(await arcade.command("start"));
  await arcade.press("j", "ArrowLeft");
  assert.equal(column(await arcade.state()), start - 1);
});

test("a browser that does not tell its layout still shows a letter's key as that letter", async ({ rig }) => {
  const arcade = await rig.open("?game=blocks", { init: () => delete Navigator.prototype.keyboard });
  await expect(arcade.button("ccw").locator("kbd")).toHaveText("Z");
});

test("a gamepad works the menu, plays with sound, and its D-pad never hard-drops", async ({ rig }) => {
  const init = () => {
    window.pad = { axes: [0, 0], buttons: Array.from({ length: 16 }, () => ({ pressed: false })) };
    navigator.getGamepads = () => [null, window.pad];
  };
  const context = await rig.context();
  await context.addInitScript(countWork);
  // Driving a page counts as a press in it, which a gamepad alone must not need.
  await context.addInitScript(() => delete Navigator.prototype.userActivation);
  const arcade = await rig.open("", { init, context });
  const push = (index) =>
    arcade.page.evaluate(async (index) => {
      for (const pressed of [true, false]) {
        window.pad.buttons[index].pressed = pressed;
        await new Promise(requestAnimationFrame);
        await new Promise(requestAnimationFrame);
      }
    }, index);
  for (const index of [13, 13, 0]) await push(index);
  // The first tick follows the count-in, in which a press would move nothing.
  const start = column(await arcade.until(({ tick }) => tick > 0));
  await push(14);
  assert.ok(column(await arcade.state()) < start);
  for (const index of [12, 13]) await push(index);
  assert.doesNotMatch((await arcade.state()).detail.board.join(""), /[^.]/);
  assert.ok((await seen(arcade)).notes > 0);
  await push(9);
  await arcade.until("paused");
});

test("a finished game is shared by Web Share, else copied, else selected; its link replays and challenges", async ({
  rig,
}) => {
  const context = await rig.context({ ...DESKTOP, permissions: ["clipboard-read", "clipboard-write"] });
  const sender = await rig.open("?game=blocks&mode=ultra", { context });
  const { page } = sender;
  const played = await sender.topOut();
  await sender.button("share").click();
  const link = await page.locator('input[name="share-link"]').inputValue();
  assert.equal(link, `${rig.base}?game=blocks#r=${played.record}`);
  await poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(link);
  await page.evaluate(() => {
    navigator.clipboard.writeText = () => Promise.reject(new Error("denied"));
  });
  await sender.button("copy").click();
  await poll(() => page.evaluate(() => `${getSelection()}`)).toBe(link);
  await page.evaluate(() => {
    navigator.share = async ({ url }) => (window.shared = url);
  });
  await sender.press("Escape");
  await sender.button("share").click();
  assert.equal(await page.evaluate(() => window.shared), link);

  const friend = await rig.open(link);
  assert.equal((await friend.state()).digest, played.digest);
  await friend.page.locator('input[type="range"]').fill("3");
  await friend.until(({ tick, phase }) => tick === 3 && phase === "paused");
  await friend.page.locator("select").selectOption("16");
  await friend.button("start").click();
  assert.equal((await friend.until("over")).score, played.score);
  await friend.button("record:challenge").click();
  const race = await friend.until("ready");
  assert.deepEqual([race.seed, race.mode], [played.seed, "ultra"]);
  assert.match(await friend.page.locator(".card").textContent(), new RegExp(`beat ${played.score}`));

  const cut = await rig.open(link.slice(0, -5));
  assert.match(await cut.page.getByRole("alert").textContent(), /cut short/);
});

test("all saved data goes to another browser as one file", async ({ rig }) => {
  const here = await rig.open("?game=blocks");
  const { score } = await here.topOut();
  for (const name of ["menu", "show:settings", "show:data"]) await here.button(name).click();
  const [download] = await Promise.all([here.page.waitForEvent("download"), here.button("data:export").click()]);
  const there = await rig.open();
  for (const name of ["show:settings", "show:data"]) await there.button(name).click();
  const file = {
    name: download.suggestedFilename(),
    mimeType: "application/json",
    buffer: readFileSync(await download.path()),
  };
  await there.page.locator('input[type="file"]').setInputFiles(file);
  assert.equal(await there.page.locator(".badge", { hasText: "Best" }).textContent(), `Best ${score}`);
});

test("a file at the size limit or past it is refused with a message, and the game goes on", async ({ rig }) => {
  const arcade = await rig.open("?game=gomoku&mode=local");
  await arcade.press("Enter");
  for (const [bytes, message] of [
    [12_000_001, /limit is 12 MB/],
    [12_000_000, /limit is 4/],
  ]) {
    await arcade.page.evaluate((bytes) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(bytes)], "zeros.sgf"));
      dispatchEvent(new DragEvent("drop", { dataTransfer }));
    }, bytes);
    await arcade.page.locator(".toast", { hasText: message }).waitFor({ timeout: 120_000 });
  }
  assert.deepEqual((await arcade.state()).detail.moves, ["h8"]);
});

test("language and theme follow the browser, the address and the player's choice @pixels", async ({ rig }) => {
  const device = { ...DESKTOP, locale: "zh-CN", colorScheme: "dark" };
  const arcade = await rig.open("?game=gomoku&mode=local", { device });
  const { page } = arcade;
  const corner = async () => (await arcade.pixels()).at(1, 1).join();
  assert.deepEqual(
    [await page.title(), await page.getAttribute("html", "lang"), await corner()],
    ["五子棋 · 口袋街机", "zh-Hans", "23,21,41"],
  );
  await page.emulateMedia({ colorScheme: "light" });
  await poll(corner).toBe("244,238,225");
  for (const name of ["show:more", "show:settings", "show:advanced"]) await arcade.button(name).click();
  await page.locator('select[name="preference:lang"]').selectOption("en");
  await expect(page).toHaveTitle("Gomoku · Pocket Arcade");
  await page.goto(`${rig.base}?game=gomoku&mode=local&background=fff`);
  await arcade.loaded();
  assert.deepEqual([await page.title(), await corner()], ["Gomoku · Pocket Arcade", "255,255,255"]);
});

test("a bad command gets an error, and a message without one is ignored", async ({ rig }) => {
  const arcade = await rig.open("?game=runner");
  assert.match((await arcade.ask("fly")).error, /“fly” is no command/);
  assert.match((await arcade.ask({})).error, /no command/);
  await arcade.page.evaluate(() => {
    window.heard = 0;
    addEventListener("message", () => window.heard++);
    for (const data of [null, "text", { type: "pocket-arcade", id: 1 }, { type: "other", command: "start" }])
      postMessage(data);
  });
  // Commands are answered in order, so any answer to those four comes before the one to this fifth message.
  assert.equal((await arcade.state()).phase, "ready");
  assert.equal(await arcade.page.evaluate(() => window.heard), 6);
});
