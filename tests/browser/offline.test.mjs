import assert from "node:assert/strict";
import { cpSync, readdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { DESKTOP, test } from "./support/browser.mjs";

/** Skips the page's wait before it registers its service worker, and waits for that to take control. */
async function controlled({ page }) {
  await page.clock.fastForward(60_000);
  await page.waitForFunction(() => navigator.serviceWorker.controller);
}

/** A blog with the arcade at its root, the hardest place to keep to oneself. */
async function blog(rig) {
  const folder = test.info().outputPath();
  cpSync("dist", folder, { recursive: true });
  writeFileSync(join(folder, "post.html"), "<!doctype html><title>Post</title>");
  const site = { folder, up: true, requests: [], context: await rig.context({ ...DESKTOP, serviceWorkers: "allow" }) };
  const onRequest = ({ url, socket }, response) => {
    if (site.policy) response.setHeader("content-security-policy", site.policy);
    return site.up ? site.requests.push(url) : socket.destroy();
  };
  return Object.assign(site, { base: await rig.serve({}, { folder, onRequest }) });
}

/** Gives every hashed file a new name, as a release that changed them all would, and removes the old ones. */
function release(folder) {
  const renamed = (text) =>
    text.replace(/-[\da-f]([\da-f]{9}\.\w+)/g, (whole, rest) => `-${whole[1] === "0" ? 1 : 0}${rest}`);
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    if (/\.(js|html|webmanifest)$/.test(name))
      writeFileSync(path, renamed(readFileSync(path, "utf8")).replace(/"[\da-f]{10}"/, '"next"'));
    renameSync(path, join(folder, renamed(name)));
  }
}

test("on its own page it is installable, and plays offline against the computer @clock", async ({ rig }) => {
  const site = await blog(rig);
  const arcade = await rig.open(site.base, site);
  await controlled(arcade);
  const session = await site.context.newCDPSession(arcade.page);
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  assert.deepEqual(
    installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"),
    [],
  );
  assert.ok(!site.requests.some((url) => /live/.test(url)));

  site.up = false;
  await session.send("Network.clearBrowserCache");
  const offline = await rig.open(`${site.base}index.html?game=gomoku&lang=zh`, site);
  await offline.press("Enter");
  await offline.until(({ detail }) => detail.moves.length === 2);

  const lesson = await rig.open(`${site.base}?game=gomoku&mode=lessons`, site);
  await lesson.scope.locator(".comment", { hasText: "Five stones in a row win" }).waitFor();

  for (const skin of ["cat", "robot"]) {
    const skinned = await rig.open(`${site.base}?game=runner&skin=${skin}`, site);
    await skinned.until("ready");
  }

  // The site has no broker, so there is none to wait for.
  await site.context.setOffline(true);
  const byLink = await rig.open(`${site.base}?game=gomoku&mode=online&side=white`, site);
  assert.match(await byLink.page.locator('input[name="invite"]').inputValue(), /#game=/);
});

test("a first visit to one game can go on to the others offline @clock", async ({ rig }) => {
  const site = await blog(rig);
  const arcade = await rig.open(`${site.base}?game=runner`, site);
  await controlled(arcade);
  site.up = false;
  for (const name of ["menu", "blocks"]) await arcade.button(name).click();
  await arcade.until(({ game, phase }) => game === "blocks" && phase === "playing");
});

test("a returning visitor gets the site's present Content-Security-Policy, and keeps it offline @clock", async ({
  rig,
}) => {
  const site = Object.assign(await blog(rig), { policy: "connect-src 'self'" });
  const arcade = await rig.open(site.base, site);
  await controlled(arcade);
  site.policy = "connect-src 'self' wss://broker.test";
  for (const up of [true, false]) {
    site.up = up;
    const response = await arcade.page.reload();
    assert.deepEqual(
      [response.fromServiceWorker(), response.headers()["content-security-policy"]],
      [true, site.policy],
    );
  }
});

test("an update neither interrupts a game nor mixes files, and leaves the blog's pages and caches alone @clock", async ({
  rig,
}) => {
  const site = await blog(rig);
  const old = await rig.open(`${site.base}?game=gomoku`, site);
  await controlled(old);
  await old.page.evaluate(() => caches.open("the blog's").then((cache) => cache.add("post.html")));
  const loader = ({ page }) => page.getAttribute("script[src]", "src");
  const before = await loader(old);

  release(site.folder);
  await old.page.evaluate(async () => {
    const changed = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", resolve));
    await (await navigator.serviceWorker.ready).update();
    await changed;
  });
  // The old page fetches its engine only now, when the server no longer has it.
  await old.press("Enter");
  await old.until(({ detail }) => detail.moves.length === 2);
  assert.equal(await loader(old), before);

  const next = await rig.open(`${site.base}?game=gomoku`, site);
  assert.notEqual(await loader(next), before);
  assert.equal((await next.state()).digest, (await old.state()).digest);
  assert.equal((await next.page.goto(`${site.base}post.html`)).fromServiceWorker(), false);
  assert.ok(await next.page.evaluate(() => caches.has("the blog's")));
});

function noteServiceWorkerCalls() {
  window.calls = [];
  for (const name of ["getRegistration", "register"]) {
    const original = navigator.serviceWorker[name];
    navigator.serviceWorker[name] = function (...args) {
      window.calls.push({ name, result: original.apply(this, args) });
      return window.calls.at(-1).result;
    };
  }
}

test("it does not replace a service worker that the site already has @clock", async ({ rig }) => {
  const site = await blog(rig);
  writeFileSync(join(site.folder, "blog.js"), "");
  const page = await site.context.newPage();
  await page.goto(`${site.base}post.html`);
  await page.evaluate(() => navigator.serviceWorker.register("blog.js").then(() => navigator.serviceWorker.ready));
  const arcade = await rig.open(site.base, { ...site, init: noteServiceWorkerCalls });
  // The page looks for a service worker some time after it has loaded, and decides as soon as it has the answer.
  await arcade.page.clock.runFor(60_000);
  await arcade.page.waitForFunction(() => window.calls.length > 0);
  await arcade.page.evaluate(() => Promise.allSettled(window.calls.map(({ result }) => result)));
  assert.deepEqual(await arcade.page.evaluate(() => window.calls.map(({ name }) => name)), ["getRegistration"]);
  const active = await page.evaluate(async () => (await navigator.serviceWorker.getRegistration()).active.scriptURL);
  assert.deepEqual([active, site.requests.includes("/offline.js")], [`${site.base}blog.js`, false]);
});
