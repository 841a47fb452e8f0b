import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { expect } from "@playwright/test";
import MarkdownIt from "markdown-it";
import plugin from "../../lib/markdown-it.js";
import { Arcade } from "./support/arcade.mjs";
import { asBlog, openArticle, play, pressPlay, spacer } from "./support/article.mjs";
import { assetPath } from "./support/assets.mjs";
import { PHONE, test } from "./support/browser.mjs";
import { FUMEN, RUN, SGF } from "./support/figures.mjs";

test("an article written for version 1, on another site, plays all three games and its practice position", async ({
  rig,
}) => {
  const html = readFileSync("tests/browser/support/post.html", "utf8").replace(
    /(src|href)="(embed\.js|index\.html)/g,
    `$1="${rig.base}$2`,
  );
  const page = await (await rig.context(PHONE)).newPage();
  await page.goto(`${asBlog(await rig.serve({ "/post": html }))}post`);
  const started = async (selector) => {
    await page.locator(selector).scrollIntoViewIfNeeded();
    const arcade = new Arcade(page, page.locator(selector));
    await play(arcade, "tap");
    return arcade;
  };
  await started("#run iframe");
  await expect(page.locator("#score")).toHaveText(/^[1-9]/);
  assert.equal((await (await started("#stack iframe")).state()).mode, "sprint");

  const twist = await started("#twist");
  await twist.press("x", ...Array(21).fill("ArrowDown"), "x", "Space");
  assert.equal((await twist.until(({ detail }) => detail.lines === 2)).score >= 1200, true, "a T-spin double");

  const five = await started("#five iframe");
  await five.press("Enter");
  await five.until(({ detail }) => detail.moves.length === 2);
  assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth));
});

test("the element is lazy, has the messages as methods and events, and follows its attributes", async ({ rig }) => {
  const requests = [];
  const base = await rig.serve({}, { onRequest: ({ url }) => requests.push(url) });
  const elements = `<pocket-arcade game="blocks" mode="classic" cols="6" seed="3" height="400"></pocket-arcade>${spacer(20_000)}<pocket-arcade game="runner"></pocket-arcade>`;
  const { page } = await openArticle(rig, `<script src="${base}embed.js"></script>${elements}`);
  const [near, far] = [0, 1].map((index) => page.locator("pocket-arcade").nth(index));
  const story = await near.evaluate(async (arcade) => {
    const heard = [];
    for (const name of ["start", "pause"])
      document.addEventListener(name, ({ detail }) => heard.push(`${name} ${detail.phase}`));
    const phases = [];
    for (const method of ["state", "start", "pause", "resume", "restart"]) phases.push((await arcade[method]()).phase);
    const { seed, detail } = await arcade.state();
    return { phases, heard: heard.slice(0, 3), seed, width: detail.board[0].length, height: arcade.offsetHeight };
  });
  const phases = ["poster", "playing", "paused", "playing", "playing"];
  assert.deepEqual(story, {
    phases,
    heard: ["start playing", "pause paused", "start playing"],
    seed: 3,
    width: 6,
    height: 400,
  });
  assert.ok(!requests.some((url) => url.includes("runner")));
  assert.deepEqual(await far.evaluate((arcade) => arcade.state()), { game: "runner", phase: "poster" });

  await near.evaluate((arcade) => arcade.setAttribute("game", "gomoku"));
  assert.equal((await near.evaluate((arcade) => arcade.state())).game, "gomoku");
  assert.match(await near.evaluate((arcade) => arcade.start().then(({ phase }) => phase, String)), /No game is open/);
});

test("commands that are not awaited are carried out in order, before Play too", async ({ rig }) => {
  async function answers(attributes, script) {
    const body = `<script src="${rig.base}embed.js"></script><pocket-arcade ${attributes}></pocket-arcade>`;
    const element = (await openArticle(rig, body)).page.locator("pocket-arcade");
    const states = await element.evaluate(script, SGF);
    states.push(await element.evaluate((arcade) => arcade.state()));
    return states.map(({ game, phase, step }) => `${game} ${phase} ${step?.at ?? ""}`.trim());
  }
  assert.deepEqual(await answers('game="runner"', (arcade) => Promise.all([arcade.start(), arcade.pause()])), [
    "runner playing",
    "runner paused",
    "runner paused",
  ]);
  assert.deepEqual(
    await answers('game="gomoku"', (arcade, sgf) => Promise.all([arcade.load(sgf), arcade.seek(2), arcade.start()])),
    ["gomoku poster 4", "gomoku poster 2", "gomoku playing 2", "gomoku playing 2"],
  );
  const changed = (arcade) => Promise.all([arcade.setAttribute("game", "blocks") ?? arcade.state()]);
  assert.deepEqual(await answers('game="runner"', changed), ["blocks poster", "blocks poster"]);
});

test("the element's start is rejected where the page is missing or a download fails, and works once they are there", async ({
  rig,
}) => {
  const wasm = assetPath("runner.wasm");
  for (const [path, status, reason] of [
    ["/index.html", 404, /No arcade answers/],
    [wasm, 503, /download failed/],
  ]) {
    let broken = true;
    const base = await rig.serve({ [path]: (_, response) => broken && response.writeHead(status).end("Gone") });
    const body = `<script src="${base}embed.js"></script><pocket-arcade game="runner"></pocket-arcade>`;
    const { page } = await openArticle(rig, body);
    const start = () =>
      page.locator("pocket-arcade").evaluate((arcade) => arcade.start().then(({ phase }) => phase, String));
    assert.match(await start(), reason);
    broken = false;
    assert.equal(await start(), "playing");
  }
});

test("the manual's lines for an iframe allow what the Embed screen's does", async ({ rig }) => {
  const arcade = await rig.open();
  for (const name of ["show:authors", "show:embed", "embed:html", "embed:options"]) await arcade.button(name).click();
  await arcade.page.locator('[name="embed:form"]').selectOption("iframe");
  const [allow] = (await arcade.page.locator('[name="embed-code"]').inputValue()).match(/allow="[^"]+"/);
  for (const page of ["README.md", "docs/embedding.md"]) assert.ok(readFileSync(page, "utf8").includes(allow), page);
});

test("the Embed screen previews the position on screen, and its code plays in an article", async ({ rig }) => {
  const arcade = await rig.open("?game=gomoku&mode=local");
  await arcade.press("Enter", "ArrowUp", "Enter");
  for (const name of ["show:more", "show:embed", "embed:html", "embed:options"]) await arcade.button(name).click();
  const field = (name) => arcade.page.locator(`[name="embed:${name}"]`);
  await field("form").selectOption("iframe");
  await field("lang").selectOption("zh");
  await field("theme").selectOption("dark");
  await field("board").fill("#336699");
  await field("width").fill("360");
  await field("width").blur();
  const preview = new Arcade(arcade.page, arcade.page.locator(".preview iframe"));
  assert.deepEqual((await preview.until(({ detail }) => detail)).detail.black, ["h8"]);
  await preview.button("play").getByText("开始").waitFor();

  const article = await openArticle(rig, await arcade.page.locator('[name="embed-code"]').inputValue());
  const embedded = article.arcade();
  assert.deepEqual((await play(embedded)).detail.black, ["h8"]);
  assert.equal((await embedded.iframe.boundingBox()).width, 360);
  assert.match(await embedded.iframe.getAttribute("src"), /board=336699/);
  assert.equal(await embedded.scope.locator("html").getAttribute("data-theme"), "dark");

  await field("content").selectOption("replay");
  const replay = await openArticle(rig, await arcade.page.locator('[name="embed-code"]').inputValue());
  await pressPlay(replay.arcade());
  assert.equal((await replay.arcade().until("over")).digest, (await arcade.state()).digest);
});

test("the Embed screen's block, built by a plugin, shows what its preview shows", async ({ rig }) => {
  const markdown = new MarkdownIt().use(plugin, { base: rig.base });
  for (const [link, caption, written] of [
    [`?game=gomoku&mode=review&engine=0&at=3#sgf=${encodeURIComponent(SGF)}`, `It's "a" \\ fork`, ";B[hh]"],
    ["?game=gomoku&mode=puzzle#sgf=(;AB[aa]PL[B](;B[ih]C[Yes])(;B[hh]BM[1]))", "Black plays", "#sgf="],
    [`?game=blocks&mode=practice&at=2#fumen=${encodeURIComponent(FUMEN)}`, "开局", "\nv115@"],
    ["?game=gomoku&mode=review&engine=0&moves=h8i9", "{{ two }}", "moves=h8i9&"],
    [`?game=runner#r=${RUN}`, "My run", `#r=${RUN}`],
  ]) {
    const arcade = await rig.open(link);
    for (const name of ["show:more", "show:embed", "embed:eleventy", "embed:options"])
      await arcade.button(name).click();
    if (!link.includes("#r=")) await arcade.page.locator('[name="embed:content"]').selectOption("position");
    await arcade.page.getByLabel("Caption").fill(caption);
    await arcade.press("Enter");
    const preview = new Arcade(arcade.page, arcade.page.locator(".preview iframe"));
    await preview.scope.getByText(caption).waitFor();
    const code = await arcade.page.locator('[name="embed-code"]').inputValue();
    assert.ok(code.includes(written), code);

    const { page } = await openArticle(rig, markdown.render(code));
    const built = await page.locator("pocket-arcade").evaluate((element) => element.state());
    const shown = await preview.state();
    assert.deepEqual([built.step, built.detail], [shown.step, shown.detail], code);
    const scope = link.includes("#r=") ? page.frameLocator("iframe") : page.locator("pocket-arcade figure");
    await scope.getByText(caption).last().waitFor();
  }
});
