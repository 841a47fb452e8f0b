// The plugins for Hexo, VitePress, Astro, Eleventy and remark, installed from the tarball, in the real generators.

import assert from "node:assert/strict";
import { existsSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { expect } from "@playwright/test";
import { TSC } from "../../scripts/shell.ts";
import { Arcade, poll, retry } from "./support/arcade.mjs";
import { BLOGS, BROKER, FAULTY, HOSTILE, post } from "./support/blogs.mjs";
import { PHONE } from "./support/browser.mjs";
import { fence, SGF } from "./support/figures.mjs";
import { test } from "./support/package.mjs";
import { freePort, Project } from "./support/project.mjs";
import { markdownItSetUp } from "./support/sites.mjs";

const FAULT = /The gomoku block in \S*faulty\.md at line 9: .*ove 2/;

/** Serves a built site under /blog/, and gives that address. */
async function serveBlog(rig, site, output) {
  site.write({ "served/index.html": "" });
  symlinkSync(site.path(output), site.path("served/blog"));
  return `${await rig.serve({}, { folder: site.path("served") })}blog/`;
}

/** Gives a phone's page, and the addresses that it has asked for. */
async function openPhone(rig) {
  const page = await (await rig.context(PHONE)).newPage();
  const asked = [];
  page.on("request", (request) => asked.push(request.url()));
  page.on("console", (message) => /hydration/i.test(message.text()) && rig.errors.push(message.text()));
  return { page, asked };
}

const figureOf = (page, index = 0) => page.locator("pocket-arcade").nth(index);

async function stepOnce(page) {
  await figureOf(page).locator('[data-button="forward"]').tap();
  await expect(figureOf(page).locator(".track span")).toHaveText("2 / 4");
}

/** Presses Play on the first figure, and puts a stone on its board with a finger. */
async function play(page) {
  await figureOf(page).locator('[data-button="play"]').tap();
  const game = new Arcade(page, figureOf(page).locator("iframe"));
  assert.equal((await game.until("playing")).detail.moves.join(" "), "h8 i9");
  await retry(async () => {
    await game.canvas.tap({ position: { x: 90, y: (await game.canvas.boundingBox()).height / 2 } });
    await game.until(({ detail }) => detail.moves.length > 2, { timeout: 1000 });
  });
}

/** Checks every block of the post about games. */
async function checkBlocks(page) {
  await expect(page.locator("pocket-arcade")).toHaveCount(5);
  await expect(page.locator("li pocket-arcade .diagram, blockquote pocket-arcade .diagram")).toHaveCount(2);
  await expect(page.locator("pre", { hasText: "a1 shown as code" })).toContainText("```gomoku");
  const hostile = figureOf(page, 3);
  assert.deepEqual(await hostile.locator(".caption, .comment").allTextContents(), [HOSTILE, `${HOSTILE}\n\nMore.`]);
  const standIn = await hostile
    .locator("[slot=poster]")
    .evaluate(({ textContent, innerHTML }) => ({ textContent, innerHTML }));
  assert.ok(standIn.textContent.includes(HOSTILE + HOSTILE), standIn.textContent);
  assert.match(standIn.innerHTML, /棋(\n\n|<br><br>)More/);
  assert.equal(
    await figureOf(page, 4)
      .locator("a")
      .evaluate((link) => link.pathname),
    "/blog/arcade/index.html",
  );
}

const isTextLight = (page) =>
  figureOf(page)
    .locator(".caption")
    .evaluate((caption) => getComputedStyle(caption).color.match(/\d+/g)[1] > 128);

for (const [name, blog] of Object.entries(BLOGS)) {
  const { post: games, plain, feed, ...likeGames } = blog.pages;

  test(`on a blog that ${name} has built, a reader on a phone steps, switches to dark and plays @release @pixels`, async ({
    rig,
    installed: { folder },
  }, testInfo) => {
    const site = new Project(join(folder, "site"), { ...blog.files, [`${blog.copied}/arcade/skins/cat.png`]: "mine" });
    await site.succeed(blog.build);
    const base = await serveBlog(rig, site, blog.output);
    const { page, asked } = await openPhone(rig);
    const shoot = (title, options) =>
      page.screenshot({ path: testInfo.outputPath(`${title}.png`), scale: "css", ...options });

    const heights = () =>
      page.locator("figure.pocket-arcade").evaluateAll((all) => all.map(({ offsetHeight }) => offsetHeight));
    await page.route("**/embed.js", (route) => route.abort(), { times: 1 });
    await page.goto(base + games);
    await page.evaluate(() => document.fonts.ready);
    const standInHeights = await heights();

    await page.goto(base + plain);
    await page.evaluate(() => customElements.whenDefined("pocket-arcade").then(() => (window.isSamePage = true)));
    await page.getByRole("link", { name: "Read on" }).tap();
    await stepOnce(page);
    assert.equal(await page.evaluate(() => window.isSamePage), blog.staysInPage);
    await checkBlocks(page);
    assert.deepEqual(await heights(), standInHeights);
    await page.goBack();
    await expect(page.locator("pocket-arcade")).toHaveCount(0);
    await page.getByRole("link", { name: "Read on" }).tap();
    await stepOnce(page);
    await shoot("light");
    assert.equal(await isTextLight(page), false);
    await blog.turnDark(page);
    await poll(() => isTextLight(page)).toBe(true);
    await shoot("dark");
    assert.deepEqual(
      asked.filter((url) => url.includes(".wasm")),
      [],
    );
    await play(page);
    await shoot("playing");
    const { game, seed } = await figureOf(page, 4).evaluate((arcade) => arcade.start());
    assert.deepEqual([game, seed], ["runner", 7]);

    for (const path of [games, ...Object.values(likeGames)]) {
      await page.goto(base + path);
      await stepOnce(page);
      await checkBlocks(page);
      assert.ok(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), path);
    }
    await shoot("whole", { fullPage: true });
    await page.goto(base);
    await stepOnce(page);
    await page.setViewportSize({ width: 1200, height: 900 });
    await shoot("list");
    assert.match(site.read(blog.output, feed), /(<|&lt;)svg .*Black opens in the centre/);

    const [copy, original] = [site.path(blog.output, "arcade"), join(folder, "node_modules/pocket-arcade/dist")];
    const needed = readdirSync(original).filter((file) => /-[\da-f]{10}\.|^(index\.html|embed\.js|THIRD)/.test(file));
    for (const file of needed)
      assert.ok(readFileSync(join(copy, file)).equals(readFileSync(join(original, file))), file);
    assert.deepEqual(
      readdirSync(copy).filter((file) => /^(article|standalone|404)/.test(file)),
      [],
    );
    assert.deepEqual(JSON.parse(site.read(blog.output, "arcade/config.json")), { broker: BROKER });
    assert.equal(site.read(blog.output, "arcade/skins/cat.png"), "mine");

    site.write({ [`${blog.posts}/faulty.md`]: FAULTY });
    assert.match(await site.fail(blog.build), FAULT);
    // Astro has by now cached the entry that failed.
    if (name === "Astro") assert.match(await site.fail(blog.build), FAULT);
  });

  test(`${name}'s dev server shows figures and games, and outlives a faulty block @release`, async ({
    rig,
    installed: { folder },
  }) => {
    const faulty = `${blog.posts}/faulty.md`;
    const site = new Project(join(folder, "site"), { ...blog.files, [faulty]: FAULTY });
    const port = await freePort();
    const server = site.start(blog.serve(port));
    rig.defer(() => server.child.kill("SIGKILL") && server.ended);
    const base = `http://127.0.0.1:${port}/blog/`;
    const config = await retry(
      async () => (await fetch(`${base}arcade/config.json`).catch(() => assert.fail(server.output()))).json(),
      { timeout: 120_000 },
    );
    assert.deepEqual(config, { broker: BROKER });

    const { page } = await openPhone(rig);
    await page.goto(base + games.replace("games", "faulty"));
    await expect(page.locator("figure[role=alert]")).toHaveText(FAULT);
    assert.match(server.output(), FAULT);
    await page.goto(base + games);
    await stepOnce(page);
    await checkBlocks(page);
    await play(page);
    await page.close();

    site.write({ [faulty]: FAULTY.replace("W[hh]", "W[ii]") });
    const mended = (await openPhone(rig)).page;
    await retry(
      async () => {
        await mended.goto(base + games.replace("games", "faulty"));
        await expect(mended.locator("pocket-arcade .diagram")).toBeVisible({ timeout: 5000 });
      },
      { timeout: 60_000 },
    );
  });
}

test("Hexo draws its cached posts again, keeps their excerpts, and spares an author's page @release", async ({
  installed: { folder },
}) => {
  const { files, build, script } = BLOGS.Hexo;
  const site = new Project(join(folder, "site"), {
    ...files,
    "scripts/arcade.js": "",
    "source/_posts/games.md": `---\ntitle: A\nlang: zh-CN\n---\n<details>\n${fence("gomoku", "h8")}</details>\n\n<!-- more -->\nThe rest.\n<!--\n${fence("gomoku", "h8 h8")}-->`,
    "source/_posts/summed-up.md": `---\ntitle: B\nexcerpt: My own summary\n---\n1. ${fence("gomoku", "   h8").replace(/```\n$/, "   $&")}`,
    "source/_posts/stripped.md": `---\ntitle: C\n---\nOne\n${fence("gomoku", "h8")}two.`,
    "scripts/theme.js": `hexo.extend.generator.register("summary", ({ posts }) => ({
      path: "summary.txt",
      data: hexo.extend.helper.get("strip_html")(posts.findOne({ title: "C" }).content),
    }));`,
    "source/bare.md": `---\nlayout: false\n---\n${fence("gomoku", "h8")}`,
    "source/arcade/index.md": "---\ntitle: My arcade\n---\nMy own page.",
  });
  await site.succeed(build);
  site.write(script("{}"));
  assert.match(await site.fail(build), /would replace the site's own \S*arcade.index\.md.*folder/);
  site.write(script('{ broker: "example.test" }'));
  assert.match(await site.fail(build), /“broker” cannot be “example.test”/);
  for (const caption of ["Before", "After"]) {
    site.write(script(`{ folder: "play", defaults: { caption: "${caption}" } }`));
    await site.succeed(build);
  }
  const list = site.read("public/index.html");
  assert.match(list, /\/blog\/play\/embed\.js.*<details>\s*<figure.*"lang":"zh".*After/s);
  assert.match(list, /My own summary/);
  assert.doesNotMatch(list, /Before|The rest/);
  assert.match(site.read("public/summed-up/index.html"), /<li>\s*<figure class="pocket-arcade"/);
  assert.match(site.read("public/stripped/index.html"), /name="description" content="One\s+two\."/);
  assert.match(site.read("public/summary.txt"), /^One\s+two\.\s*$/);
  assert.match(site.read("public/bare.html"), /^<script src='\/blog\/play\/embed\.js'/);
  assert.match(site.read("public/arcade/index.html"), /My own page/);
  assert.ok(existsSync(site.path("public/play/index.html")));
});

test("under a path prefix, Eleventy works with the plugin alone, and with markdown-it's as before @release", async ({
  rig,
  installed: { folder, pocketArcade },
}) => {
  const page = (await openPhone(rig)).page;
  const setUps = {
    plugin: 'import arcade from "pocket-arcade/eleventy"; export default (eleventy) => eleventy.addPlugin(arcade);',
    before: markdownItSetUp('eleventy.addPlugin((await import("@11ty/eleventy")).HtmlBasePlugin);'),
  };
  for (const [name, setUp] of Object.entries(setUps)) {
    const site = new Project(join(folder, name), {
      "eleventy.config.js": setUp,
      "post.md": `<!doctype html><meta name="viewport" content="width=device-width">\n\n${fence("gomoku at=1 engine=0", SGF)}${fence("runner", "")}`,
    });
    if (name === "before") pocketArcade("export", "before/arcade");
    await site.succeed("eleventy --pathprefix blog");
    await page.goto(`${await serveBlog(rig, site, "_site")}post/`);
    await stepOnce(page);
    await play(page);
    assert.equal(
      await figureOf(page, 1)
        .locator("a")
        .evaluate((link) => link.pathname),
      "/blog/arcade/index.html",
    );
    site.write({ "faulty.md": FAULTY });
    assert.match(await site.fail("eleventy"), FAULT);
  }
});

test("remark's plugin works whether or not raw HTML is allowed, and when it writes Markdown @release", async ({
  rig,
  installed: { folder, pocketArcade },
}) => {
  const site = new Project(join(folder, "site"), {
    "post.md": post("").replace(/^---.*?---/s, ""),
    "faulty.md": FAULTY,
    "out/.keep": "",
    "build.js": `import { readFileSync, writeFileSync } from "node:fs";
      import arcade from "pocket-arcade/remark";
      import raw from "rehype-raw";
      import stringify from "rehype-stringify";
      import { remark } from "remark";
      import toHtml from "remark-rehype";
      const file = { path: process.argv[2], value: readFileSync(process.argv[2]) };
      const drawn = () => remark().use(arcade, { base: "/blog/arcade" });
      const allowed = (processor) => processor.use(toHtml, { allowDangerousHtml: true }).use(raw).use(stringify);
      const pages = {
        safe: await drawn().use(toHtml).use(stringify).process(file),
        raw: await allowed(drawn()).process(file),
        markdown: await allowed(remark()).process(String(await drawn().process(file))),
      };
      for (const [name, html] of Object.entries(pages)) writeFileSync("out/" + name + ".html", '<meta charset="utf-8">' + html);`,
  });
  await site.succeed("node build.js post.md");
  pocketArcade("export", "site/out/arcade");
  const base = await serveBlog(rig, site, "out");
  const { page } = await openPhone(rig);
  for (const name of ["safe", "raw", "markdown"]) {
    await page.goto(`${base}${name}.html`);
    await stepOnce(page);
    await checkBlocks(page);
    await expect(page.locator("script")).toHaveCount(1);
  }
  assert.match(await site.fail("node build.js faulty.md"), FAULT);
});

test("the plugins' types fit the generators' own @release", async ({ installed: { folder } }) => {
  const site = new Project(join(folder, "site"), {
    "use.mts": `import { defineConfig as astroConfig } from "astro/config";
      import astro from "pocket-arcade/astro";
      import eleventy from "pocket-arcade/eleventy";
      import arcade from "pocket-arcade/remark";
      import { withArcade } from "pocket-arcade/vitepress";
      import { remark } from "remark";
      import { defineConfig } from "vitepress";
      withArcade(defineConfig({ title: "Notes" }), { broker: ["wss://broker.test"] }).title?.trim();
      astroConfig({ integrations: [astro({ defaults: { at: 1 } })] });
      remark().use(arcade, { base: "/" });
      // @ts-expect-error
      eleventy({}, { broker: 1 });`,
    "use.cts": `import arcade = require("pocket-arcade/hexo");
      arcade({}, { folder: "games" });
      // @ts-expect-error
      arcade({}, { folder: 1 });`,
  });
  await site.succeed(
    "node",
    resolve(TSC),
    ..."--strict --noEmit --skipLibCheck --module nodenext use.mts use.cts".split(" "),
  );
});
