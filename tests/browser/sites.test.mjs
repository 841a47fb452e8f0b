import assert from "node:assert/strict";
import { PNG } from "pngjs";
import { poll } from "./support/arcade.mjs";
import { test } from "./support/package.mjs";
import { SITES } from "./support/sites.mjs";
import { startEngine } from "./support/webdriver.mjs";

const STEP_BOTH = `Promise.all([...document.querySelectorAll("pocket-arcade")].map((element) => element.step()))
  .then((states) => states.map(({ game, step }) => game + step.at).join())`;

/** Each opens a page, and gives ways to take its screenshot and to evaluate a promise in it. */
const BROWSERS = {
  async Chromium(rig, javaScriptEnabled) {
    const page = await (await rig.context({ viewport: { width: 1000, height: 900 }, javaScriptEnabled })).newPage();
    return {
      open: (url) => page.goto(url),
      shoot: () => page.screenshot(),
      evaluate: (script) => page.evaluate(script),
    };
  },
  Firefox: (rig, hasScripts) => throughWebDriver(rig, "Firefox", hasScripts),
  WebKit: (rig, hasScripts) => throughWebDriver(rig, "WebKit", hasScripts),
};

async function throughWebDriver(rig, name, hasScripts) {
  const send = await startEngine(rig, name, { hasScripts });
  return {
    open: (url) => send("/url", { url }),
    shoot: async () => Buffer.from(await send("/screenshot"), "base64"),
    evaluate: (script) => send("/execute/async", { script: `${script}.then(arguments[0])`, args: [] }),
  };
}

/** Whether the page shows Gomoku's wood and the well of Blocks, which nothing else on it has the colours of. */
function showsBoth(screenshot) {
  const pixels = new Uint32Array(new Uint8Array(PNG.sync.read(screenshot).data).buffer);
  const count = (matches) => pixels.filter((abgr) => matches(abgr & 255, (abgr >> 8) & 255, (abgr >> 16) & 255)).length;
  const wood = count((red, green, blue) => red > 200 && red - blue > 80 && green > 160);
  const well = count((red, _, blue) => blue < 80 && blue - red > 10);
  return wood > 10_000 && well > 10_000;
}

for (const [browser, start] of Object.entries(BROWSERS)) {
  for (const hasScripts of [true, false]) {
    test(`in ${browser}, with scripts ${hasScripts ? "on" : "off"}, an Eleventy site and a Hugo site show their figures @release`, async ({
      rig,
      installed,
    }) => {
      const folders = [];
      for (const [name, build] of Object.entries(SITES)) folders.push([name, await build(installed)]);
      const { open, shoot, evaluate } = await start(rig, hasScripts);
      for (const [name, folder] of folders) {
        const requests = [];
        await open(`${await rig.serve({}, { folder, onRequest: ({ url }) => requests.push(url) })}post/`);
        if (hasScripts) assert.equal(await evaluate(STEP_BOTH), "gomoku4,blocks3", name);
        await poll(async () => showsBoth(await shoot()), { message: name }).toBe(true);
        // Eleventy's build has drawn the steps, and Hugo's shortcode leaves them to the wasm.
        assert.equal(
          requests.some((url) => url.includes(".wasm")),
          hasScripts && name === "Hugo",
          name,
        );
      }
    });
  }
}
