import assert from "node:assert/strict";
import MarkdownIt from "markdown-it";
import { PNG } from "pngjs";
import { poll } from "./support/arcade.mjs";
import { FUMEN, fence, RUN, TREE } from "./support/figures.mjs";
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

/** This runs in an article whose script has not loaded yet, and tells what each browser makes of it. */
async function readArticle(script) {
  const elements = [...document.querySelectorAll("pocket-arcade")];
  const tops = () => [...document.querySelectorAll("p")].map((text) => Math.round(text.offsetTop));
  const before = tops();
  await new Promise((onload) =>
    document.head.append(Object.assign(document.createElement("script"), { src: script, onload })),
  );
  await Promise.all(elements.map((element) => element.state()));
  const shift = Math.max(...tops().map((top, index) => Math.abs(top - before[index])));
  const root = elements[0].shadowRoot;
  const accent = () => getComputedStyle(root.querySelector("[data-button=play]")).backgroundColor;
  const light = accent();
  root.querySelectorAll("[data-button=variation]")[1].click();
  document.documentElement.className = "dark";
  while (accent() === light) await new Promise(requestAnimationFrame);
  const { detail } = await elements[0].state();
  return {
    shift,
    accents: [light, accent()],
    moves: detail.moves.join(" "),
    stones: root.querySelectorAll("use").length > 3,
  };
}

for (const [browser, start] of Object.entries(BROWSERS)) {
  test(`in ${browser} a built figure keeps its room, enters a variation and follows the dark switch @release`, async ({
    rig,
  }) => {
    const { default: arcade } = await import("../../lib/markdown-it.js");
    const blocks = [
      fence("gomoku at=1 caption=Three", TREE),
      fence("runner", RUN),
      fence("blocks height=300", FUMEN),
      fence("blocks", ""),
    ];
    const body = new MarkdownIt()
      .use(arcade)
      .render(`${blocks.join("Text.\n")}Text.`)
      .replace(/<script.*<\/script>/, "");
    const style = "<style>a { color: #00f } .dark { background: #111; color: #eee } .dark a { color: #0ff }</style>";
    const base = await rig.serve({ "/post": `<!doctype html><meta charset="utf-8">${style}${body}` });
    const { open, evaluate } = await start(rig, true);
    await open(`${base}post`);
    assert.deepEqual(await evaluate(`(${readArticle})("${base}embed.js")`), {
      shift: 0,
      accents: ["rgb(0, 0, 255)", "rgb(0, 255, 255)"],
      moves: "h8 h9",
      stones: true,
    });
  });
}
