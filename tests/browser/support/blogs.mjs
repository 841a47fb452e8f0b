// One blog for each generator that has a plugin, set up as docs/blogs.md says and served under /blog/.
// Each has a list of posts with their figures, a feed, a post about games, and a page with no figure that links to it.

import { FUMEN, fence, SGF, TREE } from "./figures.mjs";

export const BROKER = "wss://broker.test/mqtt";
export const HOSTILE = `{{ 1 + 1 }} {% endif %} {# a #} #} <img src=x onerror=alert(1)> it's "so" &amp; $& ]]> 棋`;
const OPTIONS = JSON.stringify({ broker: BROKER, defaults: { engine: 0 } });

const indent = (text, prefix) => text.replace(/^(?=.)/gm, prefix);

export const post = (frontMatter, more = "") => `---
title: Two in a row
date: 2026-01-05
${frontMatter}
---

White answers too close, and Black has the better shape. [The rules](https://rules.test/) are simple.

${fence('gomoku at=1 caption="Black opens in the centre"', TREE)}
${more}

An opener, in a list:

- Stack flat.

${indent(fence("blocks at=1", FUMEN).replaceAll("```", "~~~"), "  ")}
- Then clear.

${indent(fence("gomoku at=1", SGF), "> ")}
${fence(`gomoku at=1 caption="${HOSTILE.replaceAll('"', '\\"')}"`, `(;B[hh]C[${HOSTILE.replaceAll("]", "\\]")}\n\nMore.];W[ii])`)}
This is how a block is written:

\`\`\`\`md
${fence("gomoku", "a1 shown as code")}\`\`\`\`

${fence("runner", "seed=7")}`;

/** The faulty block is at line 9. */
export const FAULTY = `---\ntitle: Faulty\ndate: 2026-01-01\n---\n\n\nText.\n\n${fence("gomoku", "(;B[hh];W[hh])")}`;

/** Astro's and Eleventy's starters are not on npm, so they share an ordinary layout with a dark switch. */
const layout = (head, content) => `<!doctype html>
<html lang="en"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Notes</title>
<link rel="icon" href="data:,"><link rel="stylesheet" href="${head.root}style.css">${head.more ?? ""}</head>
<body><header><a href="${head.root}">Notes</a>
<button onclick="document.documentElement.dataset.theme = 'dark'">Dark</button></header><main>${content}</main></body></html>`;
const STYLE = `body { max-width: 42em; margin: auto; padding: 1em; font: 18px/1.6 Georgia, serif; color: #222 }
  header { display: flex; justify-content: space-between } a { color: #b3261e } pre { overflow: auto }
  blockquote { margin: 0; padding-left: 1em; border-left: 3px solid #888 }
  [data-theme=dark] { background: #15202b; & body { color: #dad8d8 } & a { color: #ffb4ab } }`;
const pressDark = (page) => page.getByRole("button", { name: "Dark" }).tap();

const hexoScript = (options) => ({ "scripts/arcade.js": `require("pocket-arcade/hexo")(hexo, ${options});` });

export const BLOGS = {
  Hexo: {
    build: "hexo generate",
    serve: (port) => `hexo server --ip 127.0.0.1 --port ${port}`,
    output: "public",
    posts: "source/_posts",
    copied: "source",
    script: hexoScript,
    pages: { post: "games/", plain: "about/", feed: "atom.xml" },
    // Landscape has no switch, so this is what a dark-mode plugin adds to it.
    turnDark: (page) =>
      page.addStyleTag({
        content: `body, #wrap { background: #111; transition: none } .article-inner { background: #1e1e1e; box-shadow: none; border-color: #333 }
          .article-entry, .article-title { color: #ccc }`,
      }),
    files: {
      "package.json": JSON.stringify({
        hexo: { version: "7.3.0" },
        dependencies: Object.fromEntries(
          "generator-feed generator-index renderer-ejs renderer-marked renderer-stylus server"
            .split(" ")
            .map((name) => [`hexo-${name}`, "*"]),
        ),
      }),
      "_config.yml": "title: Notes\nurl: https://example.test/blog\npermalink: :title/\ntheme: landscape\n",
      ...hexoScript(OPTIONS),
      "source/_posts/games.md": post("", "<!-- more -->").replaceAll("\n", "\r\n"),
      "source/about/index.md": "---\ntitle: About\n---\n[Read on](/blog/games/)",
    },
  },

  VitePress: {
    build: "vitepress build",
    serve: (port) => `vitepress dev --host 127.0.0.1 --port ${port}`,
    output: ".vitepress/dist",
    posts: "posts",
    copied: "public",
    staysInPage: true,
    pages: { post: "posts/games.html", plain: "about.html", feed: "feed.xml" },
    async turnDark(page) {
      await page.getByRole("button", { name: "mobile navigation" }).tap();
      await page.locator(".VPNavScreen .VPSwitchAppearance").tap();
      await page.getByRole("button", { name: "mobile navigation" }).tap();
      await page.locator(".VPNavScreen").waitFor({ state: "detached" });
    },
    files: {
      "package.json": '{"type": "module"}',
      // The feed is written by a theme that the site extends, whose hooks the plugin must not hide.
      ".vitepress/config.js": `import { writeFileSync } from "node:fs";
        import { withArcade } from "pocket-arcade/vitepress";
        import { createContentLoader } from "vitepress";
        async function buildEnd({ outDir }) {
          const posts = await createContentLoader("posts/*.md", { render: true }).load();
          writeFileSync(outDir + "/feed.xml", posts.map(({ html }) => html).join(""));
        }
        export default withArcade({ title: "Notes", base: "/blog/", extends: { buildEnd } }, ${OPTIONS});`,
      "posts.data.js": `import { createContentLoader } from "vitepress";
        export default createContentLoader("posts/*.md", { excerpt: "<!-- more -->" });`,
      "index.md": `<script setup>\nimport { data } from "./posts.data.js";\n</script>\n\n<div v-for="post in data" v-html="post.excerpt" />`,
      "posts/games.md": post("", "<!-- more -->"),
      "about.md": "[Read on](/posts/games)",
    },
  },

  Astro: {
    build: "astro build",
    serve: (port) => `astro dev --host 127.0.0.1 --port ${port}`,
    output: "dist",
    posts: "src/posts",
    copied: "public",
    staysInPage: true,
    pages: { post: "games/", mdx: "in-mdx/", plain: "about/", feed: "rss.xml" },
    turnDark: pressDark,
    files: {
      "package.json": '{"type": "module"}',
      "astro.config.mjs": `import mdx from "@astrojs/mdx";
        import arcade from "pocket-arcade/astro";
        export default {
          site: "https://example.test",
          base: "/blog",
          integrations: [mdx(), arcade(${OPTIONS})],
          devToolbar: { enabled: false },
          // The test's packages are links, which lead out of the project.
          vite: { resolve: { preserveSymlinks: true } },
        };`,
      "public/style.css": STYLE,
      "src/content.config.js": `import { glob } from "astro/loaders";
        import { defineCollection } from "astro:content";
        export const collections = { posts: defineCollection({ loader: glob({ base: "src/posts", pattern: "*" }) }) };`,
      "src/Page.astro": `---\nimport { ClientRouter } from "astro:transitions";\n---\n${layout({ root: "/blog/", more: "<ClientRouter />" }, "<slot />")}`,
      "src/pages/[id].astro": `---
        import { getCollection, render } from "astro:content";
        import Page from "../Page.astro";
        export const getStaticPaths = async () =>
          (await getCollection("posts")).map((post) => ({ params: { id: post.id }, props: { post } }));
        const { Content } = await render(Astro.props.post);\n---\n<Page><h1>{Astro.props.post.data.title}</h1><Content /></Page>`,
      "src/pages/index.astro": `---
        import { getEntry } from "astro:content";
        import Page from "../Page.astro";
        const { rendered } = await getEntry("posts", "games");\n---\n<Page><article set:html={rendered.html} /></Page>`,
      "src/pages/rss.xml.js": `import rss from "@astrojs/rss";
        import { getCollection } from "astro:content";
        export async function GET({ site }) {
          const items = (await getCollection("posts")).map(({ id, data, rendered }) => ({ ...data, link: id, content: rendered?.html }));
          return rss({ title: "Notes", description: "Notes", site, items });
        }`,
      "src/pages/about.md": "---\nlayout: ../Page.astro\n---\n[Read on](/blog/games/)",
      "src/posts/games.md": post(""),
      "src/posts/in-mdx.mdx": post(""),
    },
  },

  Eleventy: {
    build: "eleventy",
    serve: (port) => `eleventy --serve --port ${port}`,
    output: "_site",
    posts: "posts",
    copied: "public",
    pages: { post: "posts/games/", nunjucks: "in-nunjucks/", plain: "about/", feed: "feed.xml" },
    turnDark: pressDark,
    files: {
      "package.json": '{"type": "module"}',
      "eleventy.config.js": `import { HtmlBasePlugin } from "@11ty/eleventy";
        import { feedPlugin } from "@11ty/eleventy-plugin-rss";
        import arcade from "pocket-arcade/eleventy";
        export const config = { pathPrefix: "/blog/" };
        export default (eleventy) => {
          eleventy.addPlugin(arcade, ${OPTIONS});
          eleventy.addPlugin(HtmlBasePlugin);
          eleventy.addPlugin(feedPlugin, { collection: { name: "posts" }, metadata: { base: "https://example.test/" } });
          eleventy.addPassthroughCopy({ public: "." });
        };`,
      "public/style.css": STYLE,
      "_includes/page.liquid": layout({ root: "/" }, "<h1>{{ title }}</h1>{{ content }}"),
      "index.liquid": "---\nlayout: page\n---\n{% for post in collections.posts %}{{ post.content }}{% endfor %}",
      "posts/posts.json": '{"layout": "page", "tags": "posts"}',
      "posts/games.md": post(""),
      "in-nunjucks.md": post("layout: page\ntemplateEngineOverride: njk,md"),
      "about.md": "---\nlayout: page\n---\n[Read on](/posts/games/)",
    },
  },
};
