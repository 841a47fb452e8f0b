// Code blocks that `embed.js` makes figures of, where its tag has `data-fences`.

import assert from "node:assert/strict";
import { expect } from "@playwright/test";
import { asBlog, openArticle } from "./support/article.mjs";
import { test } from "./support/browser.mjs";
import { RUN } from "./support/figures.mjs";
import { arcadeAt } from "./support/zips.mjs";

const TEXT = 'at=1 caption="A &lt;b&gt;"\nh8\ni9\n';
const script = (rig, attributes = "data-fences defer") => `<script src="${rig.base}embed.js" ${attributes}></script>`;
const block = (language, text) => `<pre><code class="language-${language}">${text}</code></pre>`;
const rouge = `<table class="rouge-table"><tbody><tr><td class="gutter gl"><pre class="lineno">1\n2\n3\n</pre></td><td class="code"><pre>${TEXT}</pre></td></tr></tbody></table>`;
const row = (line) =>
  `<tr><td class="hljs-ln-line hljs-ln-numbers"><div class="hljs-ln-n" data-line-number="1"></div></td><td class="hljs-ln-line hljs-ln-code">${line}</td></tr>`;

const MARKUP = {
  "kramdown and Ghost": block("gomoku", TEXT),
  "Ghost with a caption": `<figure class="kg-card kg-code-card">${block("Gomoku", TEXT)}<figcaption>Kept.</figcaption></figure>`,
  "Jekyll's tag": `<figure class="highlight">${block("gomoku", rouge)}</figure>`,
  "Rouge's wrapper": `<div class="language-gomoku highlighter-rouge"><div class="highlight"><pre class="highlight"><code>${rouge}</code></pre></div></div>`,
  Typecho: `<pre><code class="lang-gomoku">${TEXT}</code></pre>`,
  Hugo: `<pre tabindex="0"><code class="language-gomoku" data-lang="gomoku">${TEXT}</code></pre>`,
  WordPress: `<pre class="wp-block-code language-gomoku"><code>${TEXT.replaceAll("\n", "<br>")}</code></pre>`,
  Prism: `<div class="code-toolbar"><pre class="line-numbers language-gomoku"><code class="language-gomoku">${TEXT}<span class="line-numbers-rows"><span></span></span></code></pre><div class="toolbar"><button>Copy</button></div></div>`,
  "highlight.js": `<pre><code class="hljs language-gomoku"><table class="hljs-ln">${TEXT.split("\n").map(row).join("")}</table></code></pre>`,
  "a comment that is highlighted": `<div class="highlight"><p>Also kept.</p>${block("gomoku", TEXT)}</div>`,
};

test("the blocks of each blog and highlighter give the same figure, and other code stays", async ({ rig }) => {
  const others = `${block("js", "let h8")}${block("blocks-two", "i9")}<p><code class="language-gomoku">j8</code></p>`;
  const { page } = await openArticle(rig, `${script(rig)}<main>${Object.values(MARKUP).join("")}${others}</main>`);
  const addresses = await page.locator("iframe").evaluateAll((frames) => frames.map(({ src }) => src));
  assert.deepEqual(addresses, Object.keys(MARKUP).fill(addresses[0]));
  const arcade = await arcadeAt(page, 0);
  assert.deepEqual((await arcade.state()).step, { at: 1, last: 2 });
  await expect(arcade.scope.locator(".caption")).toHaveText("A <b>");
  assert.deepEqual((await page.locator("main").innerText()).split(/\n+/), [
    "Kept.",
    "Also kept.",
    "let h8",
    "i9",
    "j8",
  ]);

  const plain = await openArticle(rig, script(rig, "defer") + block("gomoku", TEXT));
  await expect(plain.page.locator("pocket-arcade")).toHaveCount(0);
});

test("under the manual's policy it takes games, links and late blocks once, however often it is included", async ({
  rig,
}) => {
  const scripts = script(rig, "") + script(rig, "data-fences") + script(rig);
  const html = `<!doctype html>${scripts}<main>${block("blocks", "mode=sprint Seed=7 height=320")}</main>`;
  const policy = `default-src 'none'; script-src ${rig.base}; frame-src ${rig.base}`;
  const post = (_, response) =>
    response.writeHead(200, { "content-type": "text/html", "content-security-policy": policy }).end(html);
  const page = await (await rig.context()).newPage();
  await page.goto(`${asBlog(await rig.serve({ "/post": post }))}post`);
  const game = await arcadeAt(page, 0);
  const { mode, seed } = await game.command("start");
  assert.deepEqual([mode, seed, (await game.iframe.boundingBox()).height], ["sprint", 7, 320]);

  const later = `<article>${block("runner", `at=9\r\n${RUN}`)}</article>${block("runner", `${rig.base}?game=runner&amp;seed=3`)}`;
  await page.locator("main").evaluate((main, blocks) => (main.innerHTML = blocks), later);
  // A cache of pages puts back a copy of what it saw.
  await page.locator("main").evaluate((main) => (main.innerHTML += ""));
  assert.equal((await (await arcadeAt(page, 0)).state()).step.at, 9);
  assert.equal((await (await arcadeAt(page, 1)).command("start")).seed, 3);
  await expect(page.locator("pocket-arcade")).toHaveCount(2);
});

test("a faulty block stays, with the reason in the article's language", async ({ rig }) => {
  const texts = ["(;B[hh];W[hh])", "Dear reader", 'caption="open\nh8', "file=//other.test/a.sgf"];
  const blocks = texts.map((text) => block("gomoku", text));
  const { page } = await openArticle(rig, `${script(rig)}${blocks.join("")}<div lang="zh">${blocks[2]}</div>`);
  await expect((await arcadeAt(page, 0)).scope.locator("#cover")).toContainText(/ove 2/);
  await expect(page.locator("figure > p")).toHaveText([/no position/, /quotes/, /“file” must be on this site/, /引号/]);
  await expect(page.locator("pre:visible")).toHaveText([...texts, texts[2]]);
});

test("a stranger's parameters mean nothing to the article, and reach no other host", async ({ rig }) => {
  const asked = [];
  const other = await rig.serve({}, { onRequest: ({ url }) => asked.push(url) });
  const parameters = `onclick=alert(1) ONFOCUS=alert(1) autofocus tabindex=0 style=position:fixed id=before x-init=1 data-steps=1 src=${other}`;
  const blocks = [
    `${parameters} file=own.sgf`,
    `FILE=${other}a.sgf`,
    `file=${other.slice(5).replaceAll("/", "\\")}a.sgf`,
  ];
  const { page } = await openArticle(rig, script(rig) + blocks.map((text) => block("gomoku", text)).join(""), {
    routes: { "/own.sgf": "(;B[hh])" },
  });
  assert.deepEqual((await (await arcadeAt(page, 0)).state()).detail.moves, ["h8"]);
  const names = await page.locator("pocket-arcade").evaluate((arcade) => arcade.getAttributeNames());
  assert.deepEqual([names, asked], [["game", "file", "src"], []]);
});
