// A seeded monkey on a large library. After every event it checks that no game has gone from the library. After each burst it lets go of
// everything, and checks that there is no error, that no input is stuck, and that an upset loses no game.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "@playwright/test";
import { poll } from "./arcade.mjs";
import { archivedRecords, continues, drop, stock } from "./library.mjs";
import { hasLiveContext, loseContext } from "./probes.mjs";

const KEYS = [
  "ArrowLeft",
  "ArrowRight",
  "ArrowDown",
  "ArrowUp",
  "Space",
  "Space",
  "Enter",
  "x",
  "z",
  "a",
  "c",
  "p",
  "Escape",
  "Tab",
];
const SIZES = [
  [300, 300],
  [320, 568],
  [390, 700],
  [700, 360],
  [760, 600],
];
const LINKS = [
  "",
  ...["marathon", "classic", "sprint", "ultra", "dig", "versus", "online", "practice"].map(
    (mode) => `?game=blocks&mode=${mode}`,
  ),
  ...["endless", "classic&debug=hits", "endless&slow=1&seed=daily"].map((mode) => `?game=runner&mode=${mode}`),
  ...["computer&level=1", "local&rule=renju&size=9", "puzzle", "review&moves=h8i9j8k9", "online"].map(
    (mode) => `?game=gomoku&mode=${mode}`,
  ),
];
/** These leave the page, or open something of the browser's own. */
const AVOIDED = '[data-button^="page:"], [data-button="data:export"], [data-button="record:download"]';
const LIBRARY = 2000;
const BURST = 50;
/** Input and scripts have no timeout of their own, so each step gets this one. */
const STEP_MS = 40_000;

function prepare() {
  const { setItem } = Storage.prototype;
  Storage.prototype.setItem = function (...args) {
    if (window.storageFails) {
      window.storageFailed = true;
      throw new DOMException("full", "QuotaExceededError");
    }
    setItem.apply(this, args);
  };
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (...args) {
    if (window.storageFails) {
      window.storageFailed = true;
      throw new DOMException("full", "QuotaExceededError");
    }
    return put.apply(this, args);
  };
  const countDeletion = ({ target }) => {
    if (!target.closest?.('[data-button="library:delete"]')) return;
    setItem.call(sessionStorage, "deletions", Number(sessionStorage.deletions ?? 0) + 1);
  };
  addEventListener("click", countDeletion, true);
  Element.prototype.requestFullscreen = () => Promise.reject(new Error("not in this test"));
  addEventListener(
    "click",
    (event) => event.target.matches?.("select, input[type=color], input[type=file]") && event.preventDefault(),
    true,
  );
  addEventListener("mousedown", (event) => event.target.matches?.("select") && event.preventDefault(), true);
}

export async function runMonkey(rig, seed, events) {
  let state = seed >>> 0 || 1;
  const below = (bound) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * bound);
  };
  const pick = (list) => list[below(list.length)];
  const arcade = await rig.open("", {
    device: { viewport: { width: 390, height: 700 }, hasTouch: true },
    init: prepare,
  });
  const { page } = arcade;
  await stock(arcade, LIBRARY);
  const session = await page.context().newCDPSession(page);
  const held = new Set();
  const visited = new Set();
  const exports = [];
  let size = [390, 700];
  const anywhere = () => ({ x: below(size[0]), y: 48 + below(size[1] - 48) });
  const resize = (deviceScaleFactor) =>
    session.send("Emulation.setDeviceMetricsOverride", {
      width: size[0],
      height: size[1],
      deviceScaleFactor,
      mobile: false,
    });
  const blur = () => page.evaluate(() => dispatchEvent(new Event("blur")));

  async function pressAnyButton(press = ({ x, y }) => page.mouse.click(x, y)) {
    const point = await page.evaluate(
      ([choice, avoided]) => {
        const all = [...document.querySelectorAll(`#app button:enabled:not([inert] *, ${avoided})`)].filter((button) =>
          button.checkVisibility(),
        );
        const button = all[choice % all.length];
        button?.scrollIntoView({ block: "nearest" });
        const box = button?.getBoundingClientRect();
        return box && { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      },
      [below(1000), AVOIDED],
    );
    if (point) await press(point);
  }

  async function tapTwice(point) {
    await arcade.cancelTouches();
    await arcade.tap(point);
    await page.clock.runFor(below(150));
    await arcade.tap({ x: point.x + below(9) - 4, y: point.y + below(9) - 4 });
  }

  async function toggleKey() {
    const key = pick(KEYS);
    await (held.delete(key) ? page.keyboard.up(key) : held.add(key) && page.keyboard.down(key));
  }

  const weighted = [
    [30, () => page.keyboard.press(pick(KEYS))],
    [14, toggleKey],
    [18, () => arcade.finger(below(3), anywhere())],
    [14, () => arcade.lift(below(3))],
    [3, () => arcade.cancelTouches()],
    [6, () => page.mouse.click(...Object.values(anywhere()))],
    [10, pressAnyButton],
    [4, () => pressAnyButton(tapTwice)],
    [2, () => pressAnyButton(({ x, y }) => page.mouse.dblclick(x, y))],
    [2, () => tapTwice(anywhere())],
    [
      1,
      () => {
        size = pick(SIZES);
        return resize(1);
      },
    ],
    [1, () => resize(pick([0.8, 1.25, 2]))],
    [2, blur],
    [1, () => page.evaluate((fails) => (window.storageFails = fails), below(3) === 0)],
  ].flatMap(([weight, action]) => Array(weight).fill(action));

  /** With everything let go, an idle Blocks piece must not drift sideways. */
  async function checkNothingIsStuck() {
    for (const key of held) await page.keyboard.up(key);
    held.clear();
    await arcade.cancelTouches();
    await arcade.loaded();
    assert.equal(await page.locator("[data-pressed]").count(), 0, "a button looks pressed");
    const now = await arcade.state();
    assert.notEqual(now.phase, "error", await page.locator("body").innerText());
    visited.add(`${now.game} ${now.mode} ${now.phase}${now.replay ? " replay" : ""}`);
    if (now.phase !== "playing" || now.replay || now.game === "gomoku") return;
    // Pausing releases whatever is still held, which would add actions to the record.
    const lengths = await page.evaluate(async () => {
      const ask = (command) =>
        new Promise((resolve) => {
          addEventListener("message", ({ data }) => data.id === command && data.state && resolve(data.state));
          postMessage({ type: "pocket-arcade", id: command, command });
        });
      return (await Promise.all([ask("state"), ask("pause")])).map(({ tick, record }) => [tick, record]);
    });
    if (lengths[0][0] === lengths[1][0]) assert.equal(lengths[1][1], lengths[0][1], "a button was still held");
  }

  async function checkGameSurvives(upset, needsStorage) {
    const before = await arcade.command("pause");
    // A game that is paused in its first count-in has nothing to save.
    const isUnbegun = before.tick === 0 && before.game !== "gomoku" && !["practice", "lessons"].includes(before.mode);
    const isSaved = !isUnbegun && !(await page.evaluate(() => window.storageFailed));
    const canResume = before.phase === "paused" && !before.replay && isSaved;
    await upset();
    const after = await (await arcade.loaded()).state();
    if (!before.record || before.mode === "online" || (needsStorage && !canResume)) return;
    // The computer may answer meanwhile, so a board need only go on from where it was.
    if (before.game !== "gomoku") assert.equal(after.digest, before.digest, `${page.url()} was lost`);
    else
      assert.deepEqual(
        after.detail.moves.slice(0, before.detail.moves.length),
        before.detail.moves,
        `${page.url()} was lost`,
      );
  }

  async function loseAndRegainContext() {
    if (!(await arcade.canvas.count())) return;
    await page.evaluate(loseContext);
    await poll(() => page.evaluate(hasLiveContext)).toBe(true);
  }

  async function playInSecondTab() {
    const other = await rig.open(page.url(), { context: page.context() });
    await other.ask("start");
    await other.press(...Array.from({ length: 6 }, () => pick(KEYS)));
    await other.ask("pause");
    await other.page.close();
  }

  /** Drops the export of an earlier moment on the page, and keeps this moment's for later. */
  async function importEarlierData() {
    const other = await rig.open("", { context: page.context() });
    for (const name of ["show:settings", "show:data"]) await other.button(name).click();
    const [download] = await Promise.all([other.page.waitForEvent("download"), other.button("data:export").click()]);
    exports.push(await readFile(await download.path(), "utf8"));
    await other.page.close();
    await drop(arcade, pick(exports));
    await page.locator(".toast", { hasText: /Imported|here already|will not outlast/ }).waitFor();
  }

  async function goBack() {
    if (await page.evaluate(() => navigation.canGoBack)) await page.goBack();
    await arcade.loaded();
  }

  const upsets = [
    () => checkGameSurvives(() => page.reload(), true),
    () => checkGameSurvives(loseAndRegainContext, false),
    () => page.goto(rig.base + pick(LINKS)).then(() => arcade.loaded()),
    () => page.goto(rig.base + pick(LINKS)).then(() => arcade.loaded()),
    () => arcade.ask("start"),
    playInSecondTab,
    importEarlierData,
    goBack,
  ];

  const known = new Map(Object.entries(await archivedRecords(arcade)));
  let [deleted, played] = [0, 0];
  /** A game gets a new id where it is played on, so one whose id has gone must have a successor, or have been deleted. */
  async function checkNoGameIsGone(step) {
    // Nothing writes under the id of an imported game, so its record is read only once.
    const stocked = [...known.keys()].filter((id) => id.startsWith("00000000"));
    const now = await archivedRecords(arcade, stocked);
    const fresh = Object.entries(now).filter(([, record]) => record);
    const gone = [...known].filter(
      ([id, earlier]) => !(id in now) && !fresh.some(([, record]) => continues(record, earlier)),
    );
    deleted += gone.length;
    const asked = await page.evaluate(() => Number(sessionStorage.deletions ?? 0));
    assert.ok(deleted <= asked, `${gone.map(([id]) => id)} went with ${step}`);
    for (const id of known.keys()) if (!(id in now)) known.delete(id);
    for (const [id, record] of fresh) known.set(id, record);
    played = known.size - stocked.length;
  }

  async function take(step) {
    const takeAndCheck = async () => {
      await step();
      await checkNoGameIsGone(step);
    };
    await test.step(`${step}`, takeAndCheck, { timeout: STEP_MS });
  }

  for (let done = 0; done < events; done += BURST) {
    for (let count = 1; count < BURST; count += 1) await take(pick(weighted));
    await take(checkNothingIsStuck);
    await take(pick(upsets));
    assert.deepEqual(rig.errors, [], `after ${done} events of seed ${seed}`);
  }
  return { visited, games: played };
}
