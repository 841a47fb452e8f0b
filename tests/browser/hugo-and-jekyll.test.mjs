// Blogs under /blog/ that are made from the site's zip alone, as docs/blogs-without-node.md says.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { recentHugo } from "../../scripts/test-tools.ts";
import { needs } from "./support/browser.mjs";
import { FUMEN, fence } from "./support/figures.mjs";
import {
  arcadeAt,
  openOnPhone,
  QUOTED_CAPTION,
  readPost,
  STUDY,
  stepThrough,
  test,
  unzip,
  writeAll,
} from "./support/zips.mjs";

const MANUAL = readFileSync("docs/blogs-without-node.md", "utf8");
const INTRODUCTION = "Three stones make [a shape](https://example.org/) that White must answer.\n\n";

/** Neither stock theme has a dark switch, so this does what those of other themes do. */
async function turnDark(page) {
  await page.addStyleTag({ content: ".dark body { background: #181818; color: #ddd } .dark a { color: #8bf }" });
  await page.evaluate(() => document.documentElement.classList.add("dark"));
}

/** Debian's Hugo leaves these pages of a new theme empty. */
const EMPTY_PAGES = {
  "layouts/partials/head.html": '<meta charset="utf-8"><meta name="viewport" content="width=device-width">',
  "layouts/_default/single.html": '{{ define "main" }}<h1>{{ .Title }}</h1>{{ .Content }}{{ end }}',
  "layouts/index.html": '{{ define "main" }}{{ range site.RegularPages }}{{ .Summary }}{{ end }}{{ end }}',
};

for (const age of ["Debian's", "a recent"]) {
  test(`${age} Hugo shows fences and shortcodes in a post and in a list @release @pixels`, async ({
    rig,
    zips,
    folder,
  }) => {
    needs("hugo");
    const program = age === "a recent" ? recentHugo() : "hugo";
    test.skip(!program, "It needs micromamba.");
    const hugo = (...args) => execFileSync(program, args, { cwd: folder });
    const config = 'baseURL = "https://example.org/blog"\ntitle = "Five in a row"\n';
    writeAll(folder, { "config.toml": config });
    hugo("new", "theme", "stock");
    if (age === "Debian's") writeAll(join(folder, "themes/stock"), EMPTY_PAGES);
    unzip(zips.site, join(folder, "static/arcade"));
    cpSync(join(folder, "static/arcade/hugo/layouts"), join(folder, "layouts"), { recursive: true });
    writeAll(folder, {
      "config.toml": `${config}theme = "stock"\n`,
      "content/posts/fork/fork.sgf": "(;B[aa];W[bb])",
      "content/posts/fork/index.md": [
        `---\ntitle: A fork\ndate: 2025-01-01\n---\n${INTRODUCTION}`,
        fence("gomoku {at=1}", `caption=${QUOTED_CAPTION}\n${STUDY}`),
        fence(String.raw`gomoku {caption="<b> \"so\" & c:\\"}`, "file=fork.sgf"),
        '\n{{< arcade game="gomoku" file="fork.sgf" at="1" >}}\n\n<!--more-->\n\n',
        fence("gomoku {at=4}", `at=1 caption=${QUOTED_CAPTION}\n${STUDY}`),
        fence("blocks {seed=20250101}", "mode=sprint"),
        fence("js", "1 < 2"),
      ].join(""),
    });
    const base = await rig.serve({}, { folder: join(folder, "public") });
    const build = (...options) => hugo("--destination", "public/blog", ...options);
    build("--baseURL", `${base}blog`);

    const page = await openOnPhone(rig, `${base}blog/posts/fork/`);
    await readPost(page, () => turnDark(page));
    await stepThrough(page, 3);
    const { mode, seed } = await (await arcadeAt(page, 4)).command("start");
    assert.deepEqual([mode, seed], ["sprint", 20250101]);
    assert.match(await page.locator("code.language-js").innerText(), /1 < 2/);

    appendFileSync(join(folder, "config.toml"), '[params]\narcade_base = "/blog/arcade"\n');
    build("--baseURL", `${base}blog/`, "--minify");
    await page.goto(`${base}blog/`);
    await stepThrough(page, 0);
    const fromFile = await arcadeAt(page, 1);
    assert.deepEqual((await fromFile.state()).detail.moves, ["a15", "b14"]);
    assert.equal(await fromFile.scope.locator(".caption").textContent(), '<b> "so" & c:\\');
    assert.deepEqual((await (await arcadeAt(page, 2)).state()).detail.moves, ["a15"]);
  });
}

test("Jekyll with minima shows code blocks as figures @release @pixels", async ({ rig, zips, folder }) => {
  needs("jekyll", "jekyll-theme-minima");
  const site = join(folder, "site");
  unzip(zips.site, join(site, "arcade"));
  const block = `at=1 caption=${QUOTED_CAPTION}\n${STUDY}`;
  writeAll(site, {
    "_config.yml": "title: Five in a row\ntheme: minima\nbaseurl: /blog\nshow_excerpts: true\n",
    "_includes/footer.html": MANUAL.match(/<script.*relative_url.*/)[0],
    "index.md": "---\nlayout: home\n---\n",
    "_posts/2025-01-01-fork.md": [
      `---\nlayout: post\ntitle: A fork\npermalink: /fork/\nexcerpt_separator: <!--more-->\n---\n${INTRODUCTION}`,
      `{% raw %}\n${fence("gomoku", block)}{% endraw %}\n\n<!--more-->\n\n`,
      `{% highlight gomoku linenos %}{% raw %}\n${block}\n{% endraw %}{% endhighlight %}\n\n`,
      fence("blocks", `at=2\n${FUMEN}`),
    ].join(""),
  });
  execFileSync("jekyll", ["build", "--quiet", "--destination", join(folder, "public/blog")], { cwd: site });

  const base = await rig.serve({}, { folder: join(folder, "public") });
  const page = await openOnPhone(rig, `${base}blog/fork/`);
  await readPost(page, () => turnDark(page));
  await stepThrough(page, 1);
  assert.deepEqual((await (await arcadeAt(page, 2)).state()).step, { at: 2, last: 3 });
  await page.goto(`${base}blog/`);
  await stepThrough(page, 0);
});
