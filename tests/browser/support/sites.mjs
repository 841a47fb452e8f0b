// An Eleventy site and a Hugo site, made as the manual says. Each has a Gomoku figure and a Blocks figure.

import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { needs } from "./browser.mjs";
import { FUMEN, fence, SGF } from "./figures.mjs";
import { Project, writeAll } from "./project.mjs";

const HEAD = '<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,"><title>A post</title>';

/** This is the set-up that the manual of 0.1.0 gives. `more` is added to it. */
export const markdownItSetUp = (more = "") => `import arcade from "pocket-arcade/markdown-it";
  export default async (eleventy) => {
    eleventy.amendLibrary("md", (markdown) => markdown.use(arcade, { base: "/arcade/" }));
    eleventy.addPassthroughCopy("arcade");
    ${more}
  };`;

/** Each gives the folder of its built site, whose post is at `post/`. */
export const SITES = {
  async Eleventy({ folder, pocketArcade }) {
    const site = new Project(join(folder, "eleventy"), {
      "eleventy.config.js": markdownItSetUp(),
      "_includes/page.liquid": `${HEAD}{{ content }}`,
      "post.md": `---\nlayout: page\n---\n${fence("gomoku at=3 height=360", SGF)}${fence("blocks at=2", FUMEN)}${fence("js", "1 < 2")}`,
    });
    pocketArcade("export", "eleventy/arcade");
    await site.succeed("eleventy");
    return site.path("_site");
  },

  Hugo({ folder, pocketArcade }) {
    needs("hugo");
    const site = join(folder, "hugo");
    const shortcode = (attributes) => `{{< arcade ${attributes} height="360" >}}\n\n`;
    writeAll(site, {
      "config.toml": 'baseURL = "/"\ndisableKinds = ["home", "taxonomy", "term", "section"]',
      "layouts/_default/single.html": `${HEAD}{{ .Content }}`,
      "layouts/shortcodes/arcade.html": readFileSync(join(folder, "node_modules/pocket-arcade/hugo/arcade.html")),
      "content/post/fork.sgf": SGF,
      "content/post/fork.svg": pocketArcade("figure", SGF, "--at", "3").stdout,
      "assets/opener.svg": pocketArcade("figure", FUMEN, "--at", "2").stdout,
      "content/post/index.md": [
        "---\ntitle: A post\n---\n",
        shortcode('game="gomoku" file="fork.sgf" at="3" caption="A <fork> & more"'),
        shortcode(`game="blocks" mode="practice" fumen="${FUMEN}" at="2" picture="opener.svg"`),
      ].join(""),
    });
    pocketArcade("export", "hugo/static/arcade");
    execFileSync("hugo", ["--quiet"], { cwd: site });
    return join(site, "public");
  },
};
