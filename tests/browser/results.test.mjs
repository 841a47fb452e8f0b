// Sharing a result, ranking a thread of them, and the music.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import jsQR from "jsqr";
import { PNG } from "pngjs";
import { previewTags } from "../../scripts/build/preview.ts";
import { Arcade, poll } from "./support/arcade.mjs";
import { frame, openArticle, play } from "./support/article.mjs";
import { PHONE, test } from "./support/browser.mjs";
import { RUN } from "./support/figures.mjs";

test("Share shows the picture of a result, saves it and a clip, and has a line to post", async ({ rig }) => {
  const arcade = await rig.open(`?game=runner#r=${RUN}`);
  const { score } = await arcade.state();
  await arcade.button("share").click();
  await arcade.page.getByRole("img", { name: `· ${score}` }).waitFor();
  const post = await arcade.page.locator('[name="share-text"]').inputValue();
  assert.match(post, new RegExp(`^Runner · .* · ${score}\\n.*\\nhttp.*#r=${RUN}$`));
  for (const [format, start] of Object.entries({ png: "\x89PNG", gif: "GIF89a" })) {
    const [download] = await Promise.all([
      arcade.page.waitForEvent("download"),
      arcade.button(`save-${format}`).click(),
    ]);
    assert.ok((await readFile(await download.path(), "latin1")).startsWith(start));
  }
});

const scan = (bytes) => {
  const { data, width, height } = PNG.sync.read(bytes);
  return jsQR(new Uint8ClampedArray(data), width, height)?.data;
};

/** Runs in the page. Gives the picture as a chat might pass it on: at half the size, as a poor JPEG. */
async function recompressed(image) {
  const size = { width: image.naturalWidth / 2, height: image.naturalHeight / 2 };
  const canvas = Object.assign(document.createElement("canvas"), size);
  canvas.getContext("2d").drawImage(image, 0, 0, size.width, size.height);
  const jpeg = await new Promise((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.4));
  canvas.getContext("2d").drawImage(await createImageBitmap(jpeg), 0, 0);
  return canvas.toDataURL().split(",")[1];
}

test("a result's QR code deals the same game, from the file, a phone's screen and a chat's copy", async ({ rig }) => {
  const arcade = await rig.open("?game=blocks&mode=ultra", { device: { ...PHONE, deviceScaleFactor: 3 } });
  await arcade.press("Enter");
  const dealt = await arcade.until("playing");
  await arcade.topOut();
  await arcade.button("share").click();
  const image = arcade.page.locator(".result img");
  const [download] = await Promise.all([arcade.page.waitForEvent("download"), arcade.button("save-png").click()]);
  const copies = [await readFile(await download.path()), await image.screenshot()];
  copies.push(Buffer.from(await image.evaluate(recompressed), "base64"));
  const link = `${rig.base}?game=blocks&mode=ultra&seed=${dealt.seed}`;
  assert.deepEqual(copies.map(scan), [link, link, link]);
  assert.equal((await (await rig.open(link)).state()).seed, dealt.seed);
});

test("a long press can save a result under the manual's policy, and in WeChat from a data: URL if that is allowed", async ({
  rig,
}) => {
  const [, policy] = (await readFile("docs/embedding.md", "utf8")).match(/^Content-Security-Policy: (.*)$/m);
  const weChat = { ...PHONE, userAgent: "Mozilla/5.0 (Linux; Android 14; wv) Chrome/130 MicroMessenger/8.0.50" };
  const allowing = (sources) => policy.replace(/img-src [^;]*/, `img-src 'self' ${sources}`);
  for (const [device, header, scheme] of [
    [PHONE, policy, "blob"],
    [weChat, allowing("blob: data:"), "data"],
    [weChat, allowing("blob:"), "blob"],
  ]) {
    const onRequest = (_, response) => response.setHeader("content-security-policy", header);
    const arcade = await rig.open(`${await rig.serve({}, { onRequest })}?game=runner#r=${RUN}`, { device });
    await arcade.button("share").click();
    await arcade.page.getByText("Press and hold").waitFor();
    const found = await arcade.page.locator(".result img").evaluate(async (image) => {
      await image.decode();
      const { x, y, width, height } = image.getBoundingClientRect();
      return {
        scheme: image.src.split(":")[0],
        isOnTop: document.elementFromPoint(x + width / 2, y + height / 2) === image,
        hasMenu: image.dispatchEvent(new MouseEvent("contextmenu", { bubbles: true, cancelable: true })),
        // The game's own screen turns the callout off.
        isInGame: Boolean(image.closest(".game")),
      };
    });
    assert.deepEqual(found, { scheme, isOnTop: true, hasMenu: true, isInGame: false });
  }
});

test("a run on a page that was opened from a file has no QR code, which would give away the path", async ({ rig }) => {
  const arcade = await rig.open(`${pathToFileURL("dist/standalone.html")}?game=runner#r=${RUN}`);
  await arcade.button("share").click();
  const [download] = await Promise.all([arcade.page.waitForEvent("download"), arcade.button("save-png").click()]);
  assert.equal(scan(await readFile(await download.path())), undefined);
});

test("the page has a link preview, whose image has a whole URL once the site's is known", async ({ rig }) => {
  const { page } = await rig.open("");
  const image = await page.locator('meta[property="og:image"]').getAttribute("content");
  const png = Buffer.from(await (await fetch(new URL(image, rig.base))).arrayBuffer());
  assert.deepEqual([png.readUInt32BE(16), png.readUInt32BE(20)], [1200, 630]);
  assert.match(previewTags("https://example.org/arcade").join(), /"https:\/\/example.org\/arcade\/preview.png"/);
});

test("an article embeds a thread as a table, where names stay text and a run can be raced", async ({ rig }) => {
  const name = "x<img src=y onerror=z>";
  const base = await rig.serve({
    "/thread.txt": `${name} · 2 hours ago\nhttps://example.org/?game=runner#r=${RUN}\n\nmal: #r=${RUN.slice(0, 30)}`,
    "/post.html": '<script src="embed.js"></script><pocket-arcade leaderboard file="thread.txt"></pocket-arcade>',
  });
  const page = await (await rig.context()).newPage();
  await page.goto(`${base}post.html`);
  const arcade = new Arcade(page, page.locator("iframe"));
  assert.equal(await arcade.button("leaderboard:watch").locator(".label").textContent(), name);
  await arcade.scope.getByText("mal · Line 4").waitFor();
  assert.equal(await page.evaluate(() => document.activeElement.localName), "body");
  await arcade.button("leaderboard:race").click();
  await arcade.until("ready");
  await arcade.button("leaderboard:show").click();
  await arcade.until("leaderboard");
});

test("music plays on the arcade's own page until a pause, and an iframe does not even fetch it", async ({ rig }) => {
  const asked = [];
  const base = await rig.serve({}, { onRequest: ({ url }) => asked.push(url) });
  const { arcade: framed } = await openArticle(rig, frame(`${base}?game=blocks`));
  await play(framed());
  await framed().press("ArrowLeft", "Space");
  assert.ok(!asked.some((url) => url.includes("tunes")));

  const init = () => {
    const { start, stop } = AudioBufferSourceNode.prototype;
    window.loops = 0;
    Object.assign(AudioBufferSourceNode.prototype, {
      start() {
        window.loops += this.loop;
        start.call(this);
      },
      stop() {
        window.loops -= this.loop;
        stop.call(this);
      },
    });
  };
  const arcade = await rig.open(`${base}?game=blocks`, { init });
  for (const [key, loops] of [
    ["Enter", 1],
    ["p", 0],
    ["p", 1],
  ]) {
    await arcade.press(key);
    await poll(() => arcade.page.evaluate(() => window.loops), { message: key }).toBe(loops);
  }
});
