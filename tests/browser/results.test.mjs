// Sharing a result, ranking a thread of them, and the music.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { previewTags } from "../../scripts/build/preview.ts";
import { Arcade, poll } from "./support/arcade.mjs";
import { frame, openArticle, play } from "./support/article.mjs";
import { test } from "./support/browser.mjs";
import { RUN } from "./support/figures.mjs";

test("Share shows the picture of a result, saves it and a clip, and has a line to post", async ({ rig }) => {
  const arcade = await rig.open(`?game=runner#r=${RUN}`);
  const { score } = await arcade.state();
  await arcade.button("share").click();
  await arcade.page.locator(".result svg").getByText(`· ${score}`).waitFor();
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
