import assert from "node:assert/strict";
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { Arcade, poll } from "./support/arcade.mjs";
import { frame, openArticle, play, pressPlay } from "./support/article.mjs";
import { assetPath } from "./support/assets.mjs";
import { test } from "./support/browser.mjs";
import { colours } from "./support/probes.mjs";

const message = (arcade) => arcade.scope.getByRole("alert").textContent();
const POLICY = readFileSync("docs/embedding.md", "utf8").match(/^Content-Security-Policy: (.*)$/m)[1];
const withPolicy = (policy) => ({ onRequest: (_, response) => response.setHeader("content-security-policy", policy) });

async function computerAnswers(arcade) {
  await arcade.press("Enter");
  await arcade.until(({ detail }) => detail.moves.length === 2);
  assert.ok(colours((await arcade.pixels()).png) > 50);
}

test("loading shows its progress, and needs no media type", async ({ rig }) => {
  const wasm = readFileSync(`dist${assetPath("runner.wasm")}`);
  let finish;
  const slow = (_, response) => {
    response.writeHead(200, { "content-type": "application/octet-stream" }).write(wasm.subarray(0, wasm.length >> 1));
    finish = () => response.end(wasm.subarray(wasm.length >> 1));
  };
  const page = await (await rig.context()).newPage();
  await page.goto(`${await rig.serve({ [assetPath("runner.wasm")]: slow })}?game=runner`, {
    waitUntil: "domcontentloaded",
  });
  const arcade = new Arcade(page);
  await poll(() => page.locator("progress").evaluate(({ position }) => position)).toBeCloseTo(0.5, 2);
  assert.deepEqual(await arcade.state(), { game: "runner", phase: "loading" });
  finish();
  await arcade.until("ready");
});

test("the pointer, the focus and the press on Play share one download of the words", async ({ rig }) => {
  const words = assetPath("runner.en.json");
  let [requests, release] = [0, undefined];
  const released = new Promise((resolve) => (release = resolve));
  const slow = (_, response) => {
    requests += 1;
    return released.then(() => response.end(readFileSync(`dist${words}`)));
  };
  const { arcade } = await openArticle(rig, frame(`${await rig.serve({ [words]: slow })}?game=runner`));
  await pressPlay(arcade());
  await arcade().scope.locator("progress").waitFor();
  release();
  await arcade().until("playing");
  assert.equal(requests, 1);
});

for (const name of ["blocks.wasm", "host.js", "host.css", "blocks.en.json"]) {
  test(`a failed download of ${name} says so, and a retry recovers`, async ({ rig }) => {
    let broken = true;
    const base = await rig.serve({ [assetPath(name)]: (_, response) => broken && response.writeHead(503).end() });
    const arcade = await rig.open(`${base}?game=blocks`);
    assert.match(await message(arcade), /download failed/);
    broken = false;
    await arcade.button("retry").click();
    await arcade.until("ready");
  });
}

test("a file that the site lacks is not blamed on the connection", async ({ rig }) => {
  for (const status of [404, 200]) {
    const lacking = (_, response) => response.writeHead(status, { "content-type": "text/html" }).end("Not found");
    const arcade = await rig.open(`${await rig.serve({ [assetPath("blocks.wasm")]: lacking })}?game=blocks`);
    assert.match(await message(arcade), /does not have a file/);
  }
});

test("a script that is fetched on demand is fetched again after a failure, with no reload", async ({ rig }) => {
  let broken = true;
  const base = await rig.serve({ [assetPath("files.js")]: (_, response) => broken && response.writeHead(503).end() });
  const arcade = await rig.open(`${base}?game=gomoku`);
  const paste = () =>
    arcade.page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text", "(;B[hh];W[ii];B[jj])");
      dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    });
  await paste();
  await arcade.page.getByText("could not be read").first().waitFor();
  broken = false;
  await paste();
  await arcade.until(({ detail }) => detail?.moves?.length === 3);
});

for (const end of [".js", ".css"]) {
  test(`after a deploy has removed host${end}, Try again loads the new page`, async ({ rig }) => {
    let loads = 0;
    const routes = { [assetPath(`host${end}`)]: (_, response) => loads === 1 && response.writeHead(404).end() };
    const base = await rig.serve(routes, { onRequest: ({ url }) => (loads += url.startsWith("/?")) });
    const arcade = await rig.open(`${base}?game=blocks`);
    await arcade.button("retry").click();
    await arcade.button("start").waitFor();
    assert.equal(loads, 2);
  });
}

for (const name of ["gomoku-engine.wasm", "worker.js"]) {
  test(`after a deploy has removed ${name}, Try again goes on in the new page, even with no storage`, async ({
    rig,
  }) => {
    let loads = 0;
    const routes = { [assetPath(name)]: (_, response) => loads === 1 && response.writeHead(404).end() };
    const base = await rig.serve(routes, { onRequest: ({ url }) => (loads += url.startsWith("/?")) });
    const init = () => {
      for (const name of ["localStorage", "indexedDB"]) Object.defineProperty(window, name, { get: () => undefined });
    };
    const arcade = await rig.open(`${base}?game=gomoku`, { init });
    await arcade.press("Enter");
    await arcade.button("retry").waitFor();
    assert.equal(loads, 1);
    await Promise.all([arcade.page.waitForEvent("load"), arcade.button("retry").click()]);
    assert.deepEqual((await arcade.until("paused")).detail.moves, ["h8"]);
    await arcade.command("resume");
    await arcade.until(({ detail }) => detail.moves.length === 2);
    assert.equal(loads, 2);
  });
}

test("after a deploy has removed the online client, Try again loads the new page", async ({ rig }) => {
  let loads = 0;
  const routes = {
    "/config.json": JSON.stringify({ broker: `${rig.base.replace("http", "ws")}mqtt` }),
    [assetPath("live.js")]: (_, response) => loads === 1 && response.writeHead(404).end(),
  };
  const base = await rig.serve(routes, { onRequest: ({ url }) => (loads += url.startsWith("/?")) });
  const arcade = await rig.open(`${base}?game=gomoku&mode=online`);
  await arcade.button("retry").click();
  await arcade.page.locator('input[name="invite"]').waitFor();
  assert.equal(loads, 2);
});

for (const [fault, answer] of Object.entries({
  hangs: () => true,
  "is a web page": (response) => response.writeHead(200, { "content-type": "text/html" }).end("<p>Log in"),
  "is no wasm": (response) => response.writeHead(200, { "cache-control": "max-age=999" }).end("junk"),
})) {
  test(`an engine whose download ${fault} is given up, and can be tried again @clock`, async ({ rig }) => {
    let broken = true;
    const base = await rig.serve({ [assetPath("gomoku-engine.wasm")]: (_, response) => broken && answer(response) });
    const arcade = await rig.open(`${base}?game=gomoku`);
    await Promise.all([arcade.page.waitForRequest(/gomoku-engine/), arcade.press("Enter")]);
    if (fault === "hangs") await arcade.page.clock.fastForward(20_000);
    await arcade.button("retry").waitFor();
    broken = false;
    await arcade.button("retry").click();
    await arcade.until(({ detail }) => detail.moves.length === 2);
  });
}

test("a browser that is too old is told which ones work", async ({ rig }) => {
  const arcade = await rig.open("?game=blocks", { init: () => delete window.DecompressionStream });
  assert.match(await message(arcade), /too old.*Safari 16\.4/);
});

test("no WebGL 2 gives a message in the reader's language, not an alert", async ({ rig }) => {
  const arcade = await rig.open("?game=blocks&lang=zh", {
    init: () => (HTMLCanvasElement.prototype.getContext = () => null),
  });
  assert.match(await message(arcade), /不支持.*WebGL 2/);
  assert.equal((await arcade.state()).phase, "error");
  assert.ok(await arcade.button("retry").isVisible());
});

test("a panic gives a message, and a retry brings the game back", async ({ rig }) => {
  const arcade = await rig.open("?game=gomoku&mode=local");
  await arcade.press("Enter", "ArrowUp", "Enter");
  const { digest } = await arcade.state();
  // A shader that does not compile makes the renderer panic when the wasm starts again.
  await arcade.page.evaluate(() => {
    const gl = WebGL2RenderingContext.prototype;
    const { getShaderParameter } = gl;
    window.mend = () => Object.assign(gl, { getShaderParameter });
    gl.getShaderParameter = () => false;
    document.querySelector("canvas").getContext("webgl2").getExtension("WEBGL_lose_context").loseContext();
  });
  assert.match(await message(arcade), /Something went wrong/);
  await arcade.page.evaluate(() => window.mend());
  await arcade.button("retry").click();
  assert.equal((await arcade.until("paused")).digest, digest);
});

test("a bad setting is named with what it accepts, and markup stays text", async ({ rig }) => {
  const arcade = await rig.open(`?game=blocks&mode=classic&cols=${encodeURIComponent("<img src=x onerror=alert(1)>")}`);
  assert.equal(
    await message(arcade),
    "“cols” cannot be “<img src=x onerror=alert(1)>”. It accepts a whole number from 4 to 20.",
  );
  assert.equal(await arcade.page.locator("img").count(), 0);
  await arcade.button("open").click();
  await arcade.until("ready");
});

test("it works under a sub-path and the documented policy, and asks no other host", async ({ rig }) => {
  const folder = test.info().outputPath();
  cpSync("dist", join(folder, "a blog/games"), { recursive: true });
  const base = `${await rig.serve({}, { folder, ...withPolicy(POLICY) })}a%20blog/games/`;
  const context = await rig.context();
  context.on("request", (request) => request.url().startsWith(base) || rig.errors.push(request.url()));
  const init = () => addEventListener("securitypolicyviolation", (event) => alert(event.violatedDirective));
  const arcade = await rig.open(`${base}?accent=teal`, { context, init });
  await arcade.button("gomoku").click();
  await arcade.press("Enter");
  await arcade.until(({ detail }) => detail.moves.length === 2);
  await arcade.button("show:more").click();
  for (const name of ["show:embed", "embed:html"]) await arcade.button(name).click();
  await arcade.page.frameLocator(".preview iframe").locator('[data-button="play"]').waitFor();
});

test("a policy that blocks the wasm, or every script, is named", async ({ rig }) => {
  const arcade = await rig.open(`${await rig.serve({}, withPolicy("default-src 'self'"))}?game=runner`);
  assert.match(await message(arcade), /Content-Security-Policy blocks the game \(script-src\).*wasm-unsafe-eval/);
  await arcade.page.goto(await rig.serve({}, withPolicy("default-src 'none'")));
  assert.ok(await arcade.page.getByText("Content-Security-Policy").isVisible());
});

test("the normal build in a sandbox plays with CORS headers, and without them says what is wrong @pixels", async ({
  rig,
}) => {
  const cors = await rig.serve(
    {},
    { onRequest: (_, response) => response.setHeader("access-control-allow-origin", "*") },
  );
  const frames = [rig.base, cors].map((base) =>
    frame(`${base}?game=gomoku`, 'sandbox="allow-scripts" width="400" height="330"'),
  );
  const { arcade } = await openArticle(rig, frames.join(""));
  await pressPlay(arcade(0));
  assert.match(await message(arcade(0)), /CORS.*standalone\.html/);
  await play(arcade(1));
  await computerAnswers(arcade(1));
});

test("standalone.html plays in a sandbox on a host without CORS, engine included, and fetches nothing @pixels", async ({
  rig,
}) => {
  const requests = [];
  const base = await rig.serve({}, { onRequest: ({ url }) => requests.push(url) });
  const { arcade } = await openArticle(
    rig,
    frame(`${base}standalone.html?game=gomoku`, 'sandbox="allow-scripts" width="480" height="560"'),
  );
  await play(arcade());
  await computerAnswers(arcade());
  assert.match(await arcade().scope.locator(".note").textContent(), /Not being saved/);
  await arcade().button("menu").click();
  await arcade().button("runner").click();
  await arcade().until(({ game }) => game === "runner");
  assert.deepEqual(requests, ["/standalone.html?game=gomoku"]);
});

test("standalone.html plays from a file, where index.html says to use it @pixels", async ({ rig }) => {
  const arcade = await rig.open(pathToFileURL("dist/standalone.html").href);
  await arcade.button("gomoku").click();
  await computerAnswers(arcade);
  await arcade.page.goBack();
  await arcade.until("menu");
  assert.match(await message(await rig.open(pathToFileURL("dist/index.html").href)), /standalone\.html/);
});
