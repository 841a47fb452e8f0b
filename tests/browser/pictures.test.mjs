import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { pathToFileURL } from "node:url";
import MarkdownIt from "markdown-it";
import { PNG } from "pngjs";
import { runArcade, runExample } from "../support/programs.mjs";
import { Arcade } from "./support/arcade.mjs";
import { frame, openArticle } from "./support/article.mjs";
import { DESKTOP, test } from "./support/browser.mjs";
import { FUMEN, RUN, STUDY } from "./support/figures.mjs";
import { colours } from "./support/probes.mjs";

const FIGURES = [STUDY, `?game=blocks&mode=practice&seed=1&at=3#fumen=${FUMEN}`, `?game=runner&at=280#r=${RUN}`];

const bytesOf = (dataUrl) => Buffer.from(dataUrl.split(",")[1], "base64");
const render = (...args) => runArcade(["render", ...args]);

async function drawnByBrowser(page, svg, { width, height }) {
  await page.setViewportSize({ width: 1300, height: 1300 });
  await page.setContent(
    `<img src="data:image/svg+xml;base64,${svg.toString("base64")}" width="${width}" height="${height}">`,
  );
  return PNG.sync.read(await page.locator("img").screenshot());
}

/** The share of pixels that differ to the eye. */
function disagreement(one, other) {
  assert.deepEqual([one.width, one.height], [other.width, other.height]);
  let count = 0;
  for (let at = 0; at < one.data.length; at += 4) {
    count += [0, 1, 2].some((channel) => Math.abs(one.data[at + channel] - other.data[at + channel]) > 48);
  }
  return count / (one.width * one.height);
}

test("the canvas, the SVG and the PNG of one position agree @pixels", async ({ rig }) => {
  for (const link of FIGURES) {
    const still = link.replace("#", "&engine=0&controls=none#");
    // Twice the width of Runner's field, since renderers differ in how they round a sprite at other scales.
    const viewport = { ...DESKTOP.viewport, width: 1200 };
    const arcade = await rig.open(still, { device: { viewport, reducedMotion: "reduce" } });
    const { png: canvas, width, height } = await arcade.pixels();
    const [svg, png] = ["svg", "png"].map((format) => runExample("screen", still, width, height, format));
    const others = [await drawnByBrowser(await arcade.page.context().newPage(), svg, canvas), PNG.sync.read(png)];
    const shares = others.map((other) => disagreement(canvas, other));
    assert.ok(colours(canvas) > 20 && shares.every((share) => share < 0.002), `${link}: ${shares}`);
  }
});

test("the SVG and the PNG of a message agree with each other and with the command line's", async ({ rig }) => {
  for (const link of FIGURES) {
    const { page, arcade } = await openArticle(rig, frame(rig.base + link));
    await arcade().until(({ step }) => step);
    const picture = async (format) => (await arcade().ask("picture", { format })).picture;
    const [svg, png] = [await picture("svg"), PNG.sync.read(bytesOf(await picture("png")))];
    assert.equal(`${bytesOf(svg)}\n`, `${render(link, "--to", "svg")}`);
    // Letters differ, since each renderer has its own fonts.
    const native = PNG.sync.read(render(link, "--to", "png", "--width", png.width));
    const shares = [await drawnByBrowser(page, bytesOf(svg), png), native].map((other) => disagreement(png, other));
    assert.ok(colours(png) > 20 && shares.every((share) => share < 0.04), `${link}: ${shares}`);
  }
});

/** The screen after a GIF's last frame. */
async function lastFrame(rig, gif) {
  const page = await (await rig.context()).newPage();
  await page.goto(`${rig.base}config.json`);
  const png = await page.evaluate(async (url) => {
    const decoder = new ImageDecoder({ data: await (await fetch(url)).arrayBuffer(), type: "image/gif" });
    await decoder.tracks.ready;
    const { image } = await decoder.decode({ frameIndex: decoder.tracks.selectedTrack.frameCount - 1 });
    const size = { width: image.displayWidth, height: image.displayHeight };
    const canvas = Object.assign(document.createElement("canvas"), size);
    canvas.getContext("2d").drawImage(image, 0, 0);
    return canvas.toDataURL();
  }, gif);
  return PNG.sync.read(bytesOf(png));
}

test("a Worker makes a GIF that ends as the SVG shows, on the site, in a sandbox and in standalone.html", async ({
  rig,
}) => {
  const link = `?game=gomoku&mode=review&engine=0#caption=A+fork&sgf=${encodeURIComponent("(;B[hh];W[ig]C[白棋必须防守])")}`;
  const cors = { onRequest: (_, response) => response.setHeader("access-control-allow-origin", "*") };
  const sandboxed = async (address) => {
    const { arcade } = await openArticle(rig, frame(address + link, 'sandbox="allow-scripts"'));
    await arcade().until(({ step }) => step);
    return arcade();
  };
  for (const arcade of [
    await rig.open(link),
    await rig.open(pathToFileURL("dist/standalone.html").href + link),
    await sandboxed(await rig.serve({}, cors)),
    await sandboxed(`${rig.base}standalone.html`),
  ]) {
    const picture = async (format) => (await arcade.ask("picture", { format })).picture;
    const [gif] = await Promise.all([picture("gif"), arcade.page.waitForEvent("worker")]);
    const [end, svg] = [await lastFrame(rig, gif), bytesOf(await picture("svg"))];
    const share = disagreement(end, await drawnByBrowser(await arcade.page.context().newPage(), svg, end));
    assert.ok(colours(end) > 20 && share < 0.02, `${arcade.page.url()}: ${share}`);
  }
});

test("a GIF's Worker gets the skin of a run, and a Worker that cannot start is named", async ({ rig }) => {
  const arcade = await rig.open("?game=runner&skin=robot&seed=1");
  await arcade.command("start");
  await arcade.until(({ tick }) => tick > 20);
  const answers = await Promise.all([arcade.ask("picture", { format: "gif" }), arcade.command("pause")]);
  assert.ok(colours(await lastFrame(rig, answers[0].picture)) > 10);
  await arcade.page.route("**/gif-worker-*", (route) => route.abort());
  assert.match((await arcade.ask("picture", { format: "gif" })).error, /GIF could not be made/);
});

test("the Embed screen previews a replay as a figure, and saves 15 seconds of it as a GIF under 2 MB", async ({
  rig,
}) => {
  const arcade = await rig.open(`?game=runner#r=${RUN}`);
  const { page } = arcade;
  await page.getByRole("button", { name: "More" }).click();
  await page.getByRole("button", { name: "Embed" }).click();
  await page.getByRole("button", { name: "Juejin" }).click();
  await page.getByRole("button", { name: "More options" }).click();
  await page.getByLabel("Caption").fill("My run");
  await arcade.press("Enter");
  await new Arcade(page, page.locator("iframe")).scope.getByText("My run").waitFor();
  await page.getByRole("button", { name: "Animation" }).click();
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 90_000 }),
    page.getByRole("button", { name: "Save the picture" }).click(),
  ]);
  const gif = await readFile(await download.path());
  const seconds = await page.evaluate(async (bytes) => {
    const decoder = new ImageDecoder({ data: Uint8Array.from(atob(bytes), (c) => c.charCodeAt(0)), type: "image/gif" });
    await decoder.tracks.ready;
    const { image } = await decoder.decode({ frameIndex: decoder.tracks.selectedTrack.frameCount - 1 });
    return image.timestamp / 1e6;
  }, gif.toString("base64"));
  assert.equal(seconds, 15);
  const html = new MarkdownIt().renderInline(await page.locator('[name="embed-code"]').inputValue());
  const href = `${rig.base}?game=runner&amp;caption=My+run#r=${RUN}`;
  assert.equal(html, `<a href="${href}"><img src="${download.suggestedFilename()}" alt="My run"></a>`);
  assert.ok(gif.length < 2e6, `${gif.length} bytes`);
});
